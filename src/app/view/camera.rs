//! The camera, which draws straight on to the window.
//!
//! Bevy's own draws on a texture and then copies it, to leave room for post-processing. The game has
//! none, and a weak adapter pays for every pixel of the copy.

use bevy::{
    core_pipeline::{core_2d::Transparent2d, tonemapping::Tonemapping},
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::CameraRenderGraph,
        render_phase::{ViewSortedRenderPhases, sort_phase_system},
        render_resource::{
            RenderPassDepthStencilAttachment, RenderPassDescriptor, StoreOp, TextureFormat,
        },
        renderer::{RenderContext, ViewQuery},
        view::{ExtractedView, ExtractedWindow, ViewDepthStencilTexture, ViewTarget},
    },
    sprite_render::RenderMesh2dInstances,
    ui_render::{TransparentUi, UiCameraView},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer
            .add_systems(
                Render,
                (
                    adopt_window_format
                        .after(RenderSystems::ExtractCommands)
                        .before(RenderSystems::CreateViews),
                    group_by_material
                        .in_set(RenderSystems::PhaseSort)
                        .before(sort_phase_system::<Transparent2d>),
                ),
            )
            .add_systems(
                Straight,
                draw.map(|drawn| {
                    if let Err(error) = drawn {
                        error!("a frame was lost: {error}")
                    }
                }),
            );
    }
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Straight;

fn spawn(mut commands: Commands) {
    // Every edge is already smoothed in its picture.
    commands.spawn((Camera2d, CameraRenderGraph::new(Straight), Msaa::Off, Tonemapping::None));
}

/// Pipelines are built for their view's format.
fn adopt_window_format(window: Single<&ExtractedWindow>, views: Query<&mut ExtractedView>) {
    // It is unknown until the first frame. The usual one saves building them twice.
    let format = window.swap_chain_texture_view_format.unwrap_or(TextureFormat::Bgra8UnormSrgb);
    for mut view in views {
        view.target_format = format;
    }
}

/// Bevy's sort by depth is stable, so a layer's sprites then take one draw for each picture.
fn group_by_material(
    mut phases: ResMut<ViewSortedRenderPhases<Transparent2d>>,
    sprites: Res<RenderMesh2dInstances>,
) {
    for phase in phases.values_mut() {
        phase.items.sort_by_cached_key(|(_, entity), item| {
            let material = sprites.get(entity).map(|sprite| sprite.material_bindings_index.group.0);
            // Text has no material, and its shadow must stay beneath it.
            (material, item.extracted_index)
        });
    }
}

/// Every sprite is blended, so there is no opaque phase to draw.
fn draw(
    world: &World,
    camera: ViewQuery<(&ExtractedView, &ViewTarget, &ViewDepthStencilTexture, &UiCameraView)>,
    views: Query<&ExtractedView>,

    sprites: Res<ViewSortedRenderPhases<Transparent2d>>,
    interface: Res<ViewSortedRenderPhases<TransparentUi>>,
    clear_colour: Res<ClearColor>,
    mut context: RenderContext,
) -> Result {
    let entity = camera.entity();
    let (view, target, depth, &UiCameraView(ui_entity)) = camera.into_inner();
    if target.out_texture_view_format() != Some(view.target_format) {
        return Ok(());
    }

    // Bevy's pipelines expect a depth buffer, but nothing writes to it, so it needs no clearing.
    let depth = depth.get_attachment(StoreOp::Discard);
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[target.out_texture_color_attachment(Some(clear_colour.0.into()))],
        depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
            depth_ops: None,
            ..depth
        }),
        ..default()
    });
    if let Some(phase) = sprites.get(&view.retained_view_entity) {
        phase.render(&mut pass, world, entity)?;
    }
    drop(pass);

    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[target.out_texture_color_attachment(None)],
        ..default()
    });
    if let Some(phase) = interface.get(&views.get(ui_entity)?.retained_view_entity) {
        phase.render(&mut pass, world, ui_entity)?;
    }
    Ok(())
}

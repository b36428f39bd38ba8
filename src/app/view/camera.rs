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
        render_phase::{SortedPhaseItem, ViewSortedRenderPhases, sort_phase_system},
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
            .add_systems(Straight, draw);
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

fn draw(
    world: &World,
    camera: ViewQuery<(&ExtractedView, &ViewTarget, &ViewDepthStencilTexture, &UiCameraView)>,
    mut context: RenderContext,
) {
    let entity = camera.entity();
    let (view, target, depth, interface) = camera.into_inner();
    if target.out_texture_view_format() == Some(view.target_format) {
        let depth = Some(depth.get_attachment(StoreOp::Discard));
        draw_phase::<Transparent2d>(world, entity, target, depth, &mut context);
        draw_phase::<TransparentUi>(world, interface.0, target, None, &mut context);
    }
}

fn draw_phase<Item: SortedPhaseItem>(
    world: &World,
    view: Entity,
    target: &ViewTarget,
    depth_stencil_attachment: Option<RenderPassDepthStencilAttachment>,
    context: &mut RenderContext,
) {
    // Only the first pass of a frame clears.
    let window = target.out_texture_color_attachment(Some(world.resource::<ClearColor>().0.into()));
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[window],
        depth_stencil_attachment,
        ..default()
    });
    let phases = world.resource::<ViewSortedRenderPhases<Item>>();
    let phase =
        world.get::<ExtractedView>(view).and_then(|it| phases.get(&it.retained_view_entity));
    if let Some(Err(error)) = phase.map(|phase| phase.render(&mut pass, world, view)) {
        error!("a frame could not be drawn: {error}");
    }
}

//! The shader that draws every sprite.
//!
//! Bevy's own can slice and tile as well, which a weak adapter pays for at each pixel. It also
//! takes a new material for each colour, so for each frame of a fade.

use bevy::{
    asset::{AssetPath, embedded_asset, embedded_path},
    mesh::{MeshTag, MeshVertexBufferLayoutRef},
    prelude::*,
    render::render_resource::{
        AsBindGroup, CompareFunction, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{Material2dKey, Material2dPipeline},
};

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "shading.wesl");
    app.add_plugins(SpriteMaterialPlugin::<Plain>::default())
        .register_required_components_with::<Sprite, _>(|| SpriteMaterial::<Plain>(default()));
    app.world_mut()
        .resource_mut::<Assets<Plain>>()
        .insert(AssetId::default(), Plain {})
        .expect("the default id is always valid");
}

/// How much of a sprite shows. Changing this costs nothing, unlike changing the sprite.
pub struct Showing {
    pub opacity: f32,
    /// The share of its height, from the bottom.
    pub height: f32,
}

impl From<Showing> for MeshTag {
    fn from(Showing { opacity, height }: Showing) -> Self {
        // A sprite with no tag reads as zero, so the tag holds what is lost.
        let lost = |share: f32| u32::from(((1.0 - share) * f32::from(u16::MAX)).round() as u16);
        Self::new(lost(opacity) | lost(height) << 16)
    }
}

#[derive(Asset, AsBindGroup, Reflect, Clone)]
struct Plain {}

impl MaterialExtension2d for Plain {
    fn vertex_shader() -> Option<ShaderRef> {
        let path = AssetPath::from_path_buf(embedded_path!("shading.wesl"));
        Some(path.with_source("embedded").into())
    }

    fn fragment_shader() -> Option<ShaderRef> {
        Self::vertex_shader()
    }

    /// Sprites are drawn from back to front, so depth would only cost time.
    fn specialize(
        _: &Material2dPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if let Some(depth) = &mut descriptor.depth_stencil {
            depth.depth_compare = Some(CompareFunction::Always);
        }
        Ok(())
    }
}

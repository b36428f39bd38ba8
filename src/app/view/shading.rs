//! The shader that draws every sprite.
//!
//! Bevy's own can slice and tile as well, which a weak adapter pays for at each pixel. It also
//! takes a new material for each colour, so for each frame of a fade.

use bevy::{
    asset::{AssetPath, embedded_asset, embedded_path},
    mesh::MeshTag,
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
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

/// The tag that leaves a sprite this share of its opacity.
pub fn faded_to(opacity: f32) -> MeshTag {
    // A sprite with no tag reads as zero, so the tag holds what is lost.
    MeshTag::new((1.0 - opacity).to_bits())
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
}

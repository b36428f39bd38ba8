//! Turns off what Bevy's renderer sets aside for large scenes in three dimensions.

use bevy::{
    prelude::*,
    render::{
        RenderApp, RenderStartup,
        batching::gpu_preprocessing::{GpuPreprocessingMode, GpuPreprocessingSupport},
        init_gpu_resource,
        mesh::allocator::MeshAllocatorSettings,
    },
};

/// In bytes. Bevy's placeholder mesh has a two-byte index, and wgpu refuses a buffer of that size.
const LEAST_OWN_BUFFER: u64 = 8;

pub(super) fn plugin(app: &mut App) {
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    // Every sprite is the same quad, and Bevy spends 4 MB to track each buffer that meshes share.
    renderer.world_mut().resource_mut::<MeshAllocatorSettings>().large_threshold = LEAST_OWN_BUFFER;
    renderer.add_systems(
        RenderStartup,
        forgo_culling.after(init_gpu_resource::<GpuPreprocessingSupport>),
    );
}

/// Its pipelines would be compiled at every launch, and never run.
fn forgo_culling(mut support: ResMut<GpuPreprocessingSupport>) {
    support.max_supported_mode = GpuPreprocessingMode::None;
}

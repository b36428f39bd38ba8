//! Bevy's own plugins, set up for a game that mostly sleeps.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    log::LogPlugin,
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{MemoryHints, WgpuSettings},
    },
    winit::EventLoopProxyWrapper,
};

/// In bytes: the least that wgpu allows.
const GRAPHICS_BLOCK: u64 = 4 << 20;

/// Adds Bevy's plugins. They report missing hardware only by panicking, so that is caught here.
pub(super) fn open_window(window: Window) -> Result<App, String> {
    let mut app = App::new();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let opened = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(bevy_plugins(window));
    }));
    panic::set_hook(usual_hook);

    match opened {
        Ok(()) => Ok(app),
        Err(_) if app.world().contains_resource::<EventLoopProxyWrapper>() => Err("\
error: no graphics adapter could be used
Blastfall needs Vulkan, Metal or DirectX 12. On Debian or Ubuntu, install libvulkan1 and \
mesa-vulkan-drivers."
            .into()),
        Err(_) => Err("\
error: no display could be opened
Start Blastfall from a desktop session. On Linux, DISPLAY or WAYLAND_DISPLAY must name a running \
display, and X11 needs libxkbcommon-x11, libXcursor, libXi and libX11-xcb."
            .into()),
    }
}

fn bevy_plugins(window: Window) -> impl PluginGroup {
    let mut task_pool_options = TaskPoolOptions::default();
    // Even on two cores, a hint must not wait for a long search or a backdrop to finish.
    task_pool_options.async_compute.min_threads = 3;
    // Small blocks of graphics memory, which are given back when a resize has emptied them.
    let memory_hints = MemoryHints::Manual {
        suballocated_device_memory_block_size: GRAPHICS_BLOCK..GRAPHICS_BLOCK,
    };
    let adapter = WgpuSettings { memory_hints, ..default() };
    DefaultPlugins
        .set(TaskPoolPlugin { task_pool_options })
        // It would show each press a frame late.
        .disable::<PipelinedRenderingPlugin>()
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin {
            level: bevy::log::Level::WARN,
            filter: "winit=error,wgpu=error".into(),
            ..default()
        })
        // A game that sleeps between events would otherwise sleep before its shaders were ready.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            render_creation: adapter.into(),
            ..default()
        })
}

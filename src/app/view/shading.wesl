// A sprite's picture times its colour. See shading.rs.

import bevy_sprite_render::{
    mesh2d::functions::{get_tag, get_world_from_local, mesh2d_position_local_to_clip},
    mesh2d::vertex_input::{Vertex, decompress_vertex},
    sprite_mesh::bindings::{material, texture, texture_sampler},
};

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) tint: vec4f,
}

@vertex
fn vertex(packed: Vertex) -> Corner {
    let sprite = packed.instance_index;
    let quad = decompress_vertex(packed, sprite);
    let local = vec4f(quad.position.xy * material.vertex_scale + material.vertex_offset, 0.0, 1.0);
    let opacity = 1.0 - bitcast<f32>(get_tag(sprite));
    return Corner(
        mesh2d_position_local_to_clip(get_world_from_local(sprite), local),
        (material.uv_transform * vec3f(quad.uv, 1.0)).xy,
        material.color * vec4f(1.0, 1.0, 1.0, opacity),
    );
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4f {
    return textureSample(texture, texture_sampler, corner.uv) * corner.tint;
}

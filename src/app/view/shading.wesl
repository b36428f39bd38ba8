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
    let lost = unpack2x16unorm(get_tag(sprite));
    // Only the top corners, where v is zero, come down.
    let cut = vec2f(0.0, lost.y * (1.0 - quad.uv.y));
    let local = (quad.position.xy - cut) * material.vertex_scale + material.vertex_offset;
    return Corner(
        mesh2d_position_local_to_clip(get_world_from_local(sprite), vec4f(local, 0.0, 1.0)),
        (material.uv_transform * vec3f(quad.uv + cut, 1.0)).xy,
        material.color * vec4f(1.0, 1.0, 1.0, 1.0 - lost.x),
    );
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4f {
    return textureSample(texture, texture_sampler, corner.uv) * corner.tint;
}

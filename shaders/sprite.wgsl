// One quad an instance. Colours are premultiplied, so a tint with no alpha adds light.

struct Instance {
    // In pixels: the top-left corner, and the top and left edges.
    @location(0) corner: vec2f,
    @location(1) across: vec2f,
    @location(2) down: vec2f,
    // In texels: x, y, width, height.
    @location(3) source: vec4u,
    @location(4) page: u32,
    @location(5) tint: vec4f,
    // A colour, and how far the picture turns to it.
    @location(6) flash: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) page: u32,
    @location(2) @interpolate(flat, either) scale: vec4f,
    @location(3) @interpolate(flat, either) bias: vec3f,
}

struct Uniforms {
    // The target's width and height, and an atlas page's.
    sizes: vec4f,
    colors: mat3x3f,
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(1) var atlas: texture_2d_array<f32>;
@group(0) @binding(2) var smoothly: sampler;

@vertex
fn vertex(@builtin(vertex_index) index: u32, sprite: Instance) -> Fragment {
    let unit = vec2f(f32(index & 1u), f32(index >> 1u));
    let pixel = sprite.corner + sprite.across * unit.x + sprite.down * unit.y;
    let opacity = max(max(sprite.tint.r, sprite.tint.g), max(sprite.tint.b, sprite.tint.a));
    var out: Fragment;
    out.position = vec4f((pixel / uniforms.sizes.xy * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
    out.uv = (vec2f(sprite.source.xy) + vec2f(sprite.source.zw) * unit) / uniforms.sizes.zw;
    out.page = sprite.page;
    out.scale = sprite.tint * vec4f(vec3f(1.0 - sprite.flash.a), 1.0);
    out.bias = sprite.flash.rgb * sprite.flash.a * opacity;
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let texel = textureSampleLevel(atlas, smoothly, in.uv, in.page, 0.0);
    let color = texel * in.scale + vec4f(in.bias * texel.a, 0.0);
    return vec4f(uniforms.colors * color.rgb, color.a);
}

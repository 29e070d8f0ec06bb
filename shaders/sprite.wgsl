// One quad an instance. Colours are premultiplied, so a tint with no alpha adds light.

// An instance on this page is a rounded box, and not a picture.
const SHAPE_PAGE = 0xffffffffu;

struct Instance {
    // In pixels: the top-left corner, and the top and left edges.
    @location(0) corner: vec2f,
    @location(1) across: vec2f,
    @location(2) down: vec2f,
    // In texels: x, y, width, height. A rounded box has its own numbers here, as `Instance::shape` packs them.
    @location(3) source: vec4u,
    @location(4) page: u32,
    @location(5) tint: vec4f,
    // A colour, and how far the picture turns to it.
    @location(6) flash: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // The place in the atlas. For a rounded box, it is in pixels from the middle.
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) page: u32,
    @location(2) @interpolate(flat, either) scale: vec4f,
    @location(3) @interpolate(flat, either) bias: vec3f,
    // In pixels: half the size of a rounded box without its radius, then its radius, its stroke and its blur.
    @location(4) @interpolate(flat, either) core: vec2f,
    @location(5) @interpolate(flat, either) edge: vec3f,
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
    if sprite.page == SHAPE_PAGE {
        let size = vec2f(length(sprite.across), length(sprite.down));
        let blur = f32(sprite.source.z) / 16.0;
        let half_size = size / 2.0 - (blur + 1.0);
        let radius = f32(sprite.source.x) / 65535.0 * min(half_size.x, half_size.y);
        out.uv = (unit - 0.5) * size;
        out.core = half_size - radius;
        out.edge = vec3f(radius, f32(sprite.source.y) / 16.0, blur);
    }
    return out;
}

// The share of a pixel that a rounded box covers.
fn coverage(in: Fragment) -> f32 {
    let beyond = abs(in.uv) - in.core;
    let gap = length(max(beyond, vec2f(0.0))) + min(max(beyond.x, beyond.y), 0.0) - in.edge.x;
    if in.edge.z > 0.0 {
        let nearness = 1.0 - saturate(gap / in.edge.z);
        return nearness * nearness;
    }
    let hollow = select(0.0, saturate(0.5 - gap - in.edge.y), in.edge.y > 0.0);
    return saturate(0.5 - gap) - hollow;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    var texel: vec4f;
    if in.page == SHAPE_PAGE {
        texel = vec4f(coverage(in));
    } else {
        texel = textureSampleLevel(atlas, smoothly, in.uv, in.page, 0.0);
    }
    let color = texel * in.scale + vec4f(in.bias * texel.a, 0.0);
    return vec4f(uniforms.colors * color.rgb, color.a);
}

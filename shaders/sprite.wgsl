// One quad an instance. Colours are premultiplied, so a tint with no alpha adds light.

// An instance on this page is a rounded box, and not a picture.
const SHAPE_PAGE = 0xffffffffu;
// Any other page is a number in these bits, with flags above it.
const PAGE_BITS = 0xffffu;
// The picture is pixel art.
const CRISP = 0x10000u;
// The picture lies edge to edge with others.
const ABUTS = 0x20000u;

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

// A picture that is drawn many times. Its lengths are in the units of its copies' moves.
struct Stamp {
    // From a copy's place.
    corner: vec2f,
    size: vec2f,
    // In pixels: where the place (0, 0) lies, and the way from there to (1, 0).
    origin: vec2f,
    axis: vec2f,
    // These are an instance's, packed as they are in memory.
    source: vec2u,
    page: u32,
    tint: u32,
    flash: u32,
    // Not 0 if the picture, which points up, turns to point along a copy's step.
    turns: u32,
    // The share of its step that each copy has made.
    progress: f32,
}

struct Copy {
    @location(0) x: f32,
    @location(1) y: f32,
    @location(2) step_x: f32,
    @location(3) step_y: f32,
    @location(4) stamp: u32,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // The place in the atlas. For a rounded box, it is in pixels from the middle, and for pixel art in texels from its corner.
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) page: u32,
    @location(2) @interpolate(flat, either) scale: vec4f,
    @location(3) @interpolate(flat, either) bias: vec3f,
    // In pixels: half the size of a rounded box without its radius, then its radius, its stroke and its blur.
    // For pixel art, `core` is instead a pixel's size in texels.
    @location(4) @interpolate(flat, either) core: vec2f,
    @location(5) @interpolate(flat, either) edge: vec3f,
    // For pixel art: its x, y, width and height in the atlas.
    @location(6) @interpolate(flat, either) source: vec4f,
}

struct Uniforms {
    // The target's width and height, and an atlas page's.
    sizes: vec4f,
    colors: mat3x3f,
}

@group(0) @binding(0) var<uniform> uniforms: Uniforms;
@group(0) @binding(1) var atlas: texture_2d_array<f32>;
@group(0) @binding(2) var smoothly: sampler;
@group(0) @binding(3) var<uniform> stamps: array<Stamp, 256>;

@vertex
fn instance_vertex(@builtin(vertex_index) index: u32, sprite: Instance) -> Fragment {
    return corner_of(sprite, index);
}

@vertex
fn copy_vertex(@builtin(vertex_index) index: u32, copy: Copy) -> Fragment {
    let stamp = stamps[copy.stamp];
    let travel = vec2f(copy.step_x, copy.step_y);
    var turn = turned_to(stamp.axis);
    let place = stamp.origin + turn * (vec2f(copy.x, copy.y) + travel * stamp.progress);
    if stamp.turns != 0u {
        // A copy at rest points down.
        let heading = select(vec2f(0.0, 1.0), normalize(travel), dot(travel, travel) > 0.0);
        turn *= turned_to(vec2f(-heading.y, heading.x));
    }
    let source = (stamp.source.xxyy >> vec4u(0u, 16u, 0u, 16u)) & vec4u(0xffffu);
    let sprite = Instance(
        place + turn * stamp.corner,
        turn[0] * stamp.size.x,
        turn[1] * stamp.size.y,
        source,
        stamp.page,
        color_of(stamp.tint),
        color_of(stamp.flash),
    );
    return corner_of(sprite, index);
}

// The turn and scale that take (1, 0) to `axis`.
fn turned_to(axis: vec2f) -> mat2x2f {
    return mat2x2f(axis, vec2f(-axis.y, axis.x));
}

// OpenGL ES 3.0 has no `unpack4x8unorm`.
fn color_of(bytes: u32) -> vec4f {
    return vec4f((vec4u(bytes) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(0xffu)) / 255.0;
}

fn corner_of(sprite: Instance, index: u32) -> Fragment {
    let unit = vec2f(f32(index & 1u), f32(index >> 1u));
    var pixel = sprite.corner + sprite.across * unit.x + sprite.down * unit.y;
    let opacity = max(max(sprite.tint.r, sprite.tint.g), max(sprite.tint.b, sprite.tint.a));
    var out: Fragment;
    out.uv = (vec2f(sprite.source.xy) + vec2f(sprite.source.zw) * unit) / uniforms.sizes.zw;
    out.page = sprite.page;
    out.scale = sprite.tint * vec4f(vec3f(1.0 - sprite.flash.a), 1.0);
    out.bias = sprite.flash.rgb * sprite.flash.a * opacity;
    let size = vec2f(length(sprite.across), length(sprite.down));
    if sprite.page == SHAPE_PAGE {
        let blur = f32(sprite.source.z) / 16.0;
        let half_size = size / 2.0 - (blur + 1.0);
        let radius = f32(sprite.source.x) / 65535.0 * min(half_size.x, half_size.y);
        out.uv = (unit - 0.5) * size;
        out.core = half_size - radius;
        out.edge = vec3f(radius, f32(sprite.source.y) / 16.0, blur);
    } else if (sprite.page & CRISP) != 0u {
        let texels = vec2f(sprite.source.zw);
        let pixels = max(size, vec2f(0.001));
        // The quad grows to hold every pixel that its outline passes through.
        let grown = unit + select(unit - 0.5, vec2f(0.0), (sprite.page & ABUTS) != 0u) / pixels;
        pixel = crisp_corner(sprite, texels) + sprite.across * grown.x + sprite.down * grown.y;
        out.uv = texels * grown;
        out.core = texels / pixels;
        out.source = vec4f(sprite.source);
    }
    out.position = vec4f((pixel / uniforms.sizes.xy * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
    return out;
}

// If its texels are whole pixels, pixel art is moved onto the grid, where nothing need be blended.
fn crisp_corner(sprite: Instance, texels: vec2f) -> vec2f {
    let steps = vec4f(sprite.across / texels.x, sprite.down / texels.y);
    let is_whole = all(abs(steps - round(steps)) * texels.xxyy < vec4f(0.1));
    // Many places lie exactly between two pixels, where rounding errors must not decide.
    return select(sprite.corner, floor(sprite.corner + 0.53), is_whole);
}

// The mean of the pixel art within a box that is at most a texel wide. The sampler's blend of the two texels on either
// side of an edge is made to match their shares of the box.
fn box_mean(in: Fragment, low: vec2f, high: vec2f) -> vec4f {
    let edge = round((low + high) / 2.0);
    let share_beyond = saturate((high - edge) / max(high - low, vec2f(0.0001)));
    let place = clamp(edge - 0.5 + share_beyond, vec2f(-0.5), in.source.zw + 0.5);
    return textureSampleLevel(atlas, smoothly, (in.source.xy + place) / uniforms.sizes.zw, in.page & PAGE_BITS, 0.0);
}

// The mean of the pixel art under one pixel. Every texel so keeps its area, wherever it lies and however it turns.
fn crisp_texel(in: Fragment) -> vec4f {
    var low = in.uv - in.core / 2.0;
    var high = in.uv + in.core / 2.0;
    var covered = vec2f(1.0);
    if (in.page & ABUTS) == 0u {
        low = clamp(low, vec2f(0.0), in.source.zw);
        high = clamp(high, vec2f(0.0), in.source.zw);
        covered = (high - low) / in.core;
    }
    if all(in.core <= vec2f(1.001)) {
        return box_mean(in, low, high) * covered.x * covered.y;
    }
    // Art that is shown smaller than it was drawn takes a box for each quarter of the pixel.
    let middle = (low + high) / 2.0;
    let sum = box_mean(in, low, middle) + box_mean(in, middle, high)
        + box_mean(in, vec2f(low.x, middle.y), vec2f(middle.x, high.y))
        + box_mean(in, vec2f(middle.x, low.y), vec2f(high.x, middle.y));
    return sum / 4.0 * covered.x * covered.y;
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
    } else if (in.page & CRISP) != 0u {
        texel = crisp_texel(in);
    } else {
        texel = textureSampleLevel(atlas, smoothly, in.uv, in.page & PAGE_BITS, 0.0);
    }
    let color = texel * in.scale + vec4f(in.bias * texel.a, 0.0);
    return vec4f(uniforms.colors * color.rgb, color.a);
}

// Draws a rim just outside a mask.

in vec2 corner;
out vec4 pixel;

uniform sampler2D colourMap;
uniform vec4 rectangle;
uniform vec4 colour;
uniform vec2 reach; // the rim's width, in the mask's coordinates

#define TAP(x, y) textureLod(colourMap, at + reach * vec2(x, y), 0.0).r

void main() {
	vec2 at = mix(rectangle.xy, rectangle.zw, corner) * 0.5 + 0.5;
#ifdef FINE
	float near = TAP(1.0, 0.0) + TAP(0.7, 0.7) + TAP(0.0, 1.0) + TAP(-0.7, 0.7)
		+ TAP(-1.0, 0.0) + TAP(-0.7, -0.7) + TAP(0.0, -1.0) + TAP(0.7, -0.7);
	near *= 0.55;
#else
	float near = 0.8 * (TAP(0.7, 0.7) + TAP(-0.7, 0.7) + TAP(-0.7, -0.7) + TAP(0.7, -0.7));
#endif
	pixel = colour * min(near, 1.0) * (1.0 - TAP(0.0, 0.0));
}

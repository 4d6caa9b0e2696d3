in vec2 corner;
out vec4 pixel;

uniform sampler2D colourMap; // premultiplied
uniform vec4 colour;

void main() {
	pixel = texture(colourMap, vec2(corner.x, 1.0 - corner.y)) * colour;
}

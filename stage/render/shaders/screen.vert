// Covers a rectangle of the picture, with no vertex buffer.

uniform vec4 rectangle; // left, bottom, right and top, from -1 to 1
out vec2 corner; // from 0 to 1 across it

void main() {
	corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
	gl_Position = vec4(mix(rectangle.xy, rectangle.zw, corner), 1.0, 1.0);
}

layout(location = 0) in vec4 inPosition; // in clip space
layout(location = 1) in vec4 inColour; // premultiplied
layout(location = 2) in vec4 inEdge; // pixels from a line's middle, and to where it has faded out

noperspective out vec2 edge;
out vec4 paint; // not flat, which the software rasteriser loses on parts of a triangle that it clips

void main() {
	gl_Position = inPosition;
	paint = inColour;
	edge = inEdge.xy;
}

layout(location = 0) in vec4 inPosition; // in clip space
layout(location = 1) in vec4 inColour; // premultiplied
layout(location = 2) in vec4 inEdge; // pixels from a line's middle, and to where it has faded out

// Times w, and then w: noperspective by hand, as with that the software rasteriser loses parts of triangles that it clips.
out vec3 edge;
flat out vec4 paint;

void main() {
	gl_Position = inPosition;
	paint = inColour;
	edge = vec3(inEdge.xy, 1.0) * inPosition.w;
}

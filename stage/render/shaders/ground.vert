layout(location = 0) in vec4 inPosition;

uniform mat4 toClip;
out vec2 place;

void main() {
	place = inPosition.xz;
	gl_Position = toClip * inPosition;
}

// Poses a mesh. With DEPTH, only its outline matters: for the shadow map and the selection's mask.
// With BY_VERTEX it is lit here too.

layout(location = 0) in vec3 inPosition;
layout(location = 1) in vec3 inNormal;
layout(location = 2) in vec4 inTangent;
layout(location = 3) in vec2 inUV0;
layout(location = 4) in vec2 inUV1;
layout(location = 5) in vec4 inColour;
layout(location = 6) in vec4 inJoints;
layout(location = 7) in vec4 inWeights;

// For each instance: the rows of its matrix; where its skin and its morphs start in poses, and how many morphs it has.
layout(location = 8) in vec4 inRowX;
layout(location = 9) in vec4 inRowY;
layout(location = 10) in vec4 inRowZ;
layout(location = 11) in vec4 inPose;

uniform mat4 toClip;

// The frame's poses: three rows for each joint of a skin, and (offset, weight) for each morph that is in use.
uniform samplerBuffer poses;
uniform samplerBuffer morphs; // for each morph and vertex, its position and its normal
uniform int vertexCount;

#ifdef BY_VERTEX
out vec3 sunny; // sRGB
#ifdef SHADOW
out vec3 shady, onShadowMap;
#endif
#elif !defined(DEPTH)
out vec3 position;
#ifdef NORMALS
out vec3 normal;
#endif
#ifdef TANGENTS
out vec4 tangent;
#endif
#endif
#ifdef TEXTURED
out vec4 uvs;
#endif
#if defined(COLOURS) && !defined(BY_VERTEX)
out vec4 vertexColour;
#endif

// turnNormal uses the cofactors, which keep a normal square to its surface under any scale or mirror.
vec3 turnNormal(mat3 m, vec3 n) {
	vec3 x = cross(m[1], m[2]);
	return mat3(x, cross(m[2], m[0]), cross(m[0], m[1])) * n * sign(dot(m[0], x));
}

void main() {
	vec3 p = inPosition, n = inNormal;
#ifdef MORPH
	for (int i = 0; i < int(inPose.z); i++) {
		vec2 use = texelFetch(poses, int(inPose.y) + i).xy;
		int at = 2 * (int(use.x) * vertexCount + gl_VertexID);
		p += use.y * texelFetch(morphs, at).xyz;
		n += use.y * texelFetch(morphs, at + 1).xyz;
	}
#endif
#ifdef ONE_JOINT
	vec2 weights = max(inWeights.xy, inWeights.zw), joints = mix(inJoints.xy, inJoints.zw, greaterThan(inWeights.zw, inWeights.xy));
	int row = int(inPose.x) + 3 * int(weights.y > weights.x ? joints.y : joints.x);
	mat4x3 m = transpose(mat3x4(texelFetch(poses, row), texelFetch(poses, row + 1), texelFetch(poses, row + 2)));
#elif defined(SKIN)
	ivec4 rows = int(inPose.x) + 3 * ivec4(inJoints);
#define JOINT(i) (inWeights[i] * mat3x4(texelFetch(poses, rows[i]), texelFetch(poses, rows[i] + 1), texelFetch(poses, rows[i] + 2)))
	mat4x3 m = transpose(JOINT(0) + JOINT(1) + JOINT(2) + JOINT(3));
#else
	mat4x3 m = transpose(mat3x4(inRowX, inRowY, inRowZ));
#endif
	p = m * vec4(p, 1.0);
	gl_Position = toClip * vec4(p, 1.0);
#ifdef BY_VERTEX
	n = turnNormal(mat3(m), n);
	n *= inversesqrt(max(dot(n, n), 1e-36));
	vec3 base = colour.rgb, direct, ambient;
#ifdef COLOURS
	base *= inColour.rgb;
#endif
	base = dyed(base);
	float metres = distance(eye, p);
	daylit(base, p, n, (eye - p) / metres, finish.x, finish.y, direct, ambient);
	ambient += emissive;
#ifdef LIGHTS
	ambient += base * lamplight(p, n);
#endif
	sunny = hazed(toSRGB(toneCurve(direct + ambient)), metres);
#ifdef SHADOW
	shady = hazed(toSRGB(toneCurve(ambient)), metres);
	onShadowMap = (toShadow * vec4(p + n * shadowLift, 1.0)).xyz;
#endif
#elif !defined(DEPTH)
	position = p;
#ifdef NORMALS
	n = turnNormal(mat3(m), n);
	normal = n * inversesqrt(max(dot(n, n), 1e-36));
#endif
#ifdef TANGENTS
	tangent = vec4(normalize(mat3(m) * inTangent.xyz), inTangent.w * sign(determinant(mat3(m))));
#endif
#endif
#ifdef TEXTURED
	uvs = vec4(inUV0, inUV1);
#endif
#if defined(COLOURS) && !defined(BY_VERTEX)
	vertexColour = inColour;
#endif
}

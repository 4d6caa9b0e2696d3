package builtins

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"troupe/runtime/geom"
	"troupe/runtime/script"
	"troupe/runtime/value"
)

var calculating = []Builtin{
	numeric("ceil", "The whole number at or above a number.", math.Ceil, "number"),
	numeric("signum", "-1, 0 or 1, by a number's sign.", signum, "number"),
	numeric("sqrt", "The square root. Below 0 it has no value.", math.Sqrt, "number"),
	numeric("exp", "e to a power.", math.Exp, "number"),
	numeric("ln", "The natural logarithm. At or below 0 it has no value.", math.Log, "number"),
	numeric("sin", "The sine of an angle.", sine, "degrees"),
	numeric("cos", "The cosine of an angle.", func(x float64) float64 { return sine(x + 90) }, "degrees"),
	numeric("tan", "The tangent of an angle.", func(x float64) float64 { return sine(x) / sine(x+90) }, "degrees"),
	numeric("asin", "The angle, in degrees, with a sine.", inDegrees(math.Asin), "number"),
	numeric("acos", "The angle, in degrees, with a cosine.", inDegrees(math.Acos), "number"),
	numeric("atan", "The angle, in degrees, with a tangent.", inDegrees(math.Atan), "number"),
	ofNumbers("atan2", "The angle of the point (x, y), from -180 to 180 degrees.", func(n [3]float64) float64 {
		return mgl64.RadToDeg(math.Atan2(n[0], n[1]))
	}, "y", "x"),
	ofNumbers("pow", "A number to a power.", func(n [3]float64) float64 { return math.Pow(n[0], n[1]) }, "number", "power"),
	ofNumbers("mod", "The remainder, with the divisor's sign, as %.", func(n [3]float64) float64 {
		return n[0] - n[1]*math.Floor(n[0]/n[1])
	}, "number", "divisor"),
	ofNumbers("clamp", "A number, kept from low to high.", func(n [3]float64) float64 { return min(max(n[0], n[1]), n[2]) }, "number", "low", "high"),
	pure("lerp", "The number or vector a share of the way from a to b.", func(args []value.Value) value.Value {
		return add(multiply(args[0], value.Number(1-args[2].Number())), multiply(args[1], args[2]))
	}, anyA, anyB, param("share", script.Number)),
	{
		Signature: signature(script.Function, "random_between", "A number from low up to high, from this character's own seeded stream.",
			param("low", script.Number), param("high", script.Number)),
		Apply: func(m Mind, call script.Call) value.Value {
			return value.Number(m.Random().Between(call.Args[0].Number(), call.Args[1].Number()))
		},
	},
	ofVectors("x_of", "A vector's first part.", 1, func(a, _ mgl64.Vec3) value.Value { return value.Number(a[0]) }),
	ofVectors("y_of", "A vector's second part, which is up.", 1, func(a, _ mgl64.Vec3) value.Value { return value.Number(a[1]) }),
	ofVectors("z_of", "A vector's third part.", 1, func(a, _ mgl64.Vec3) value.Value { return value.Number(a[2]) }),
	ofVectors("magnitude", "A vector's length.", 1, func(a, _ mgl64.Vec3) value.Value { return value.Number(a.Len()) }),
	ofVectors("normalized", "A vector with its length made 1. The zero vector stays as it is.", 1, func(a, _ mgl64.Vec3) value.Value {
		if a.Len() > 0 {
			a = a.Normalize()
		}
		return value.Vector(a)
	}),
	ofVectors("heading_of", "The facing, in degrees, that looks along a vector.", 1, func(a, _ mgl64.Vec3) value.Value {
		return value.Number(geom.Wrap(geom.Heading(mgl64.Vec3{}, a)))
	}),
	ofVectors("dot_product", "The dot product of two vectors.", 2, func(a, b mgl64.Vec3) value.Value { return value.Number(a.Dot(b)) }),
	ofVectors("cross_product", "The cross product of two vectors.", 2, func(a, b mgl64.Vec3) value.Value { return value.Vector(a.Cross(b)) }),
	ofVectors("angle_between", "The degrees between two vectors.", 2, func(a, b mgl64.Vec3) value.Value {
		return value.Number(mgl64.RadToDeg(math.Atan2(a.Cross(b).Len(), a.Dot(b))))
	}),
	pure("turned_by", "A vector turned about the upright, as a facing is: 90 takes +Z to +X.", func(args []value.Value) value.Value {
		v, sin, cos := args[0].Vector(), sine(args[1].Number()), sine(args[1].Number()+90)
		return value.Vector(mgl64.Vec3{v[0]*cos + v[2]*sin, v[1], v[2]*cos - v[0]*sin})
	}, param("vector", script.Vector), param("degrees", script.Number)),
}

// sine is exact at each right angle, so that cos(90) == 0.
func sine(degrees float64) float64 {
	if math.Mod(degrees, 180) == 0 {
		return 0
	}
	return math.Sin(mgl64.DegToRad(math.Mod(degrees, 360)))
}

func signum(x float64) float64 {
	if x == 0 {
		return 0
	}
	return math.Copysign(1, x)
}

func inDegrees(f func(float64) float64) func(float64) float64 {
	return func(x float64) float64 { return mgl64.RadToDeg(f(x)) }
}

// finite makes a number, or Nothing of what is none.
func finite(n float64) value.Value {
	if math.IsNaN(n) || math.IsInf(n, 0) {
		return value.Nothing
	}
	return value.Number(n)
}

func numeric(name, help string, f func(float64) float64, what string) Builtin {
	return ofNumbers(name, help, func(n [3]float64) float64 { return f(n[0]) }, what)
}

func ofNumbers(name, help string, f func([3]float64) float64, names ...string) Builtin {
	var params []script.Param
	for _, name := range names {
		params = append(params, param(name, script.Number))
	}
	return pure(name, help, func(args []value.Value) value.Value {
		var numbers [3]float64
		for i, arg := range args {
			numbers[i] = arg.Number()
		}
		return finite(f(numbers))
	}, params...)
}

func ofVectors(name, help string, count int, f func(a, b mgl64.Vec3) value.Value) Builtin {
	params := []script.Param{param("a", script.Vector), param("b", script.Vector)}
	return pure(name, help, func(args []value.Value) value.Value {
		return f(args[0].Vector(), args[count-1].Vector())
	}, params[:count]...)
}

// The peer for the benchmarks of walking: the same hall, paths and crowd, by Recast and Detour.
//
// usage: detour surface|tile|paths|crowd|ticks < pairs
// Each line of input is a start and a goal: x z x z. Each line of output is a name and a figure. Times are the
// processor's, in seconds. "ticks" is "crowd" for only as long as it is timed.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/DetourNavMeshQuery.h>
#include <recastnavigation/Recast.h>

namespace {

constexpr float radius = 0.3f, height = 1.8f, climb = 0.28f, speed = 1.4f, cell = 0.15f, layer = 0.1f;
constexpr int timedTicks = 900, allTicks = 4500;

using Point = std::array<float, 3>;

double now() { return double(std::clock()) / CLOCKS_PER_SEC; }

void must(bool worked, const char* what) {
	if (!worked) {
		std::fprintf(stderr, "could not %s\n", what);
		std::exit(1);
	}
}

struct Hall {
	std::vector<float> corners;
	std::vector<int> triangles;

	void quad(Point a, Point b, Point c, Point d) {
		int first = corners.size() / 3;
		for (const Point& p : {a, b, c, d}) corners.insert(corners.end(), p.begin(), p.end());
		for (int i : {0, 1, 2, 0, 2, 3}) triangles.push_back(first + i);
	}

	Hall() {
		quad({-50, 0, -50}, {-50, 0, 50}, {50, 0, 50}, {50, 0, -50});
		for (int i = 0; i < 100; i++) {
			float x = i % 10 * 10 - 45, z = i / 10 * 10 - 45;
			Point top[4] = {{x - 1, 3, z - 1}, {x - 1, 3, z + 1}, {x + 1, 3, z + 1}, {x + 1, 3, z - 1}};
			quad(top[0], top[1], top[2], top[3]);
			for (int side = 0; side < 4; side++) {
				Point a = top[side], b = top[(side + 1) % 4];
				quad(a, {a[0], 0, a[2]}, {b[0], 0, b[2]}, b);
			}
		}
	}
};

// build makes the mesh for a square of the hall, with a border of so many cells if it is one tile of many.
dtNavMesh* build(const Hall& hall, float from, float to, int border) {
	rcContext context(false);
	float low[3] = {from - border * cell, 0, from - border * cell}, high[3] = {to + border * cell, 3, to + border * cell};
	int width, depth, headroom = std::ceil(height / layer), step = climb / layer;
	int corners = hall.corners.size() / 3, count = hall.triangles.size() / 3;
	rcCalcGridSize(low, high, cell, &width, &depth);

	rcHeightfield* solid = rcAllocHeightfield();
	std::vector<unsigned char> areas(count);
	must(rcCreateHeightfield(&context, *solid, width, depth, low, high, cell, layer), "make the height field");
	rcMarkWalkableTriangles(&context, 45, hall.corners.data(), corners, hall.triangles.data(), count, areas.data());
	must(rcRasterizeTriangles(&context, hall.corners.data(), corners, hall.triangles.data(), areas.data(), count, *solid, step), "rasterize");
	rcFilterLowHangingWalkableObstacles(&context, step, *solid);
	rcFilterLedgeSpans(&context, headroom, step, *solid);
	rcFilterWalkableLowHeightSpans(&context, headroom, *solid);

	rcCompactHeightfield* open = rcAllocCompactHeightfield();
	rcContourSet* contours = rcAllocContourSet();
	rcPolyMesh* polygons = rcAllocPolyMesh();
	rcPolyMeshDetail* detail = rcAllocPolyMeshDetail();
	must(rcBuildCompactHeightfield(&context, headroom, step, *solid, *open) && rcErodeWalkableArea(&context, std::lround(radius / cell), *open) &&
	         rcBuildDistanceField(&context, *open) && rcBuildRegions(&context, *open, border, 64, 400) &&
	         rcBuildContours(&context, *open, 1.3f, 12 / cell, *contours) && rcBuildPolyMesh(&context, *contours, 6, *polygons) &&
	         rcBuildPolyMeshDetail(&context, *polygons, *open, 6 * cell, layer, *detail),
	     "build the polygons");
	std::fill_n(polygons->flags, polygons->npolys, 1);

	dtNavMeshCreateParams p = {};
	p.verts = polygons->verts, p.vertCount = polygons->nverts, p.nvp = polygons->nvp;
	p.polys = polygons->polys, p.polyAreas = polygons->areas, p.polyFlags = polygons->flags, p.polyCount = polygons->npolys;
	p.detailMeshes = detail->meshes, p.detailVerts = detail->verts, p.detailVertsCount = detail->nverts;
	p.detailTris = detail->tris, p.detailTriCount = detail->ntris;
	p.walkableHeight = height, p.walkableRadius = radius, p.walkableClimb = climb, p.cs = cell, p.ch = layer, p.buildBvTree = true;
	rcVcopy(p.bmin, polygons->bmin);
	rcVcopy(p.bmax, polygons->bmax);
	unsigned char* data;
	int size;
	dtNavMesh* mesh = dtAllocNavMesh();
	must(dtCreateNavMeshData(&p, &data, &size) && dtStatusSucceed(mesh->init(data, size, DT_TILE_FREE_DATA)), "make the mesh");

	rcFreeHeightField(solid);
	rcFreeCompactHeightfield(open);
	rcFreeContourSet(contours);
	rcFreePolyMesh(polygons);
	rcFreePolyMeshDetail(detail);
	return mesh;
}

void timeBuilding(const Hall& hall, float from, float to, int border, int rounds) {
	double began = now();
	for (int i = 0; i < rounds; i++) dtFreeNavMesh(build(hall, from, to, border));
	std::printf("seconds %g\n", (now() - began) / rounds);
}

struct Trip {
	Point from, to;
	dtPolyRef fromPolygon, toPolygon;
};

std::vector<Trip> readTrips(const dtNavMeshQuery& query) {
	std::vector<Trip> trips;
	const float within[3] = {1, 1, 1};
	dtQueryFilter filter;
	for (Point a = {}, b = {}; std::scanf("%f %f %f %f", &a[0], &a[2], &b[0], &b[2]) == 4;) {
		Trip t;
		query.findNearestPoly(a.data(), within, &filter, &t.fromPolygon, t.from.data());
		query.findNearestPoly(b.data(), within, &filter, &t.toPolygon, t.to.data());
		must(t.fromPolygon && t.toPolygon, "find a point on the mesh");
		trips.push_back(t);
	}
	return trips;
}

float apart(const float* a, const float* b) { return std::sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[2] - b[2]) * (a[2] - b[2])); }

void timePaths(const dtNavMeshQuery& query, const std::vector<Trip>& trips) {
	constexpr int rounds = 50, most = 256;
	dtQueryFilter filter;
	dtPolyRef corridor[most];
	float corners[3 * most];
	double metres = 0, began = now();
	for (int round = 0; round < rounds; round++) {
		for (const Trip& t : trips) {
			int polygons, count;
			query.findPath(t.fromPolygon, t.toPolygon, t.from.data(), t.to.data(), &filter, corridor, &polygons, most);
			query.findStraightPath(t.from.data(), t.to.data(), corridor, polygons, corners, nullptr, nullptr, &count, most);
			for (int i = 1; i < count && round == 0; i++) metres += apart(corners + 3 * i, corners + 3 * i - 3);
		}
	}
	std::printf("seconds %g\nmetres %g\n", (now() - began) / rounds / trips.size(), metres / trips.size());
}

void timeCrowd(dtNavMesh* mesh, const std::vector<Trip>& trips, int ticks) {
	dtCrowd* crowd = dtAllocCrowd();
	must(crowd->init(trips.size(), radius, mesh), "make the crowd");
	dtCrowdAgentParams p = {};
	p.radius = radius, p.height = height, p.maxSpeed = speed, p.maxAcceleration = 8;
	p.collisionQueryRange = 12 * radius, p.pathOptimizationRange = 30 * radius;
	p.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO;
	for (const Trip& t : trips) crowd->requestMoveTarget(crowd->addAgent(t.from.data(), &p), t.toPolygon, t.to.data());

	std::vector<bool> arrived(trips.size());
	std::vector<Point> at(trips.size());
	double seconds = 0, overlap = 0;
	for (int tick = 0; tick < ticks; tick++) {
		double began = now();
		crowd->update(1.0f / 30, nullptr);
		seconds += tick < timedTicks ? now() - began : 0;
		for (size_t i = 0; i < trips.size(); i++) {
			std::copy_n(crowd->getAgent(i)->npos, 3, at[i].begin());
			arrived[i] = arrived[i] || apart(at[i].data(), trips[i].to.data()) <= 0.5f;
		}
		std::sort(at.begin(), at.end());
		for (size_t i = 0; i < at.size(); i++) {
			for (size_t j = i + 1; j < at.size() && at[j][0] - at[i][0] < 2 * radius; j++) {
				overlap = std::max<double>(overlap, 2 * radius - apart(at[i].data(), at[j].data()));
			}
		}
	}
	std::printf("seconds %g\narrived %d\noverlap %g\n", seconds / timedTicks, int(std::count(arrived.begin(), arrived.end(), true)), overlap);
}

}  // namespace

int main(int count, char** arguments) {
	std::string work = count == 2 ? arguments[1] : "";
	Hall hall;
	if (work == "surface") {
		timeBuilding(hall, -50, 50, 0, 3);
	} else if (work == "tile") {
		timeBuilding(hall, 1.8f, 8.2f, 5, 200);
	} else {
		must(work == "paths" || work == "crowd" || work == "ticks", "tell what work is wanted");
		dtNavMesh* mesh = build(hall, -50, 50, 0);
		dtNavMeshQuery query;
		must(dtStatusSucceed(query.init(mesh, 2048)), "make the query");
		std::vector<Trip> trips = readTrips(query);
		work == "paths" ? timePaths(query, trips) : timeCrowd(mesh, trips, work == "crowd" ? allTicks : timedTicks);
	}
}

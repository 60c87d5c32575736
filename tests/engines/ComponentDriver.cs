using System;
using System.Linq;
using System.Reflection;
using UnityEngine;

// Plays Unity's part for a SpringWater at (100, 10), and prints what it sees as NAME VALUE lines.
static class ComponentDriver
{
    static SpringWater water;
    static ParticleSystem spray;

    static void Say(string name, double value) { Console.WriteLine(FormattableString.Invariant($"{name} {value}")); }

    static void Send(string message, params object[] arguments)
    {
        typeof(SpringWater).GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(water, arguments);
    }

    static void Play(int frames)
    {
        for (; frames > 0; frames--)
        {
            Send("Update");
            spray.Move(Time.deltaTime);
        }
    }

    static void Enter(float x, float y, Vector2 velocity)
    {
        var bounds = new Bounds { min = new Vector3(x - 0.5f, y, 0), max = new Vector3(x + 0.5f, y + 0.5f, 0) };
        Send("OnTriggerEnter2D", new Collider2D { attachedRigidbody = new Rigidbody2D { Motion = velocity }, bounds = bounds });
    }

    static void Main()
    {
        water = new GameObject("Water").AddComponent<SpringWater>();
        water.transform.position = new Vector3(100, 10, 0);
        int events = 0;
        var last = new Vector2();
        water.splashed.AddListener((at, velocity) => { events++; last = at; });
        Send("Awake");
        spray = GameObject.All.OfType<ParticleSystem>().Single();
        Mesh mesh = water.GetComponent<MeshFilter>().sharedMesh;

        Say("area", Enumerable.Range(0, mesh.triangles.Length / 3).Sum(t =>
        {
            Vector3 a = mesh.vertices[mesh.triangles[3 * t]];
            Vector3 u = mesh.vertices[mesh.triangles[3 * t + 1]] - a;
            Vector3 v = mesh.vertices[mesh.triangles[3 * t + 2]] - a;
            return (u.y * v.x - u.x * v.y) / 2; // Positive if clockwise, which faces the camera.
        }));

        water.Splash(50, -1);
        water.Splash(103, -1);
        Say("droplets", spray.Alive.Count);
        Say("fastest", spray.Alive.Max(p => p.velocity.magnitude));
        Play(12);
        Say("height", water.HeightAt(103));
        Say("lowest_vertex", mesh.vertices.Where((v, i) => i % 4 == 1).Min(v => v.y));
        Play(900);
        Say("droplets_left", spray.Alive.Count);

        Enter(90, 8, new Vector2(3, -1)); // Through the side.
        Enter(95, 9.95f, new Vector2(0, -6));
        Play(6);
        Say("hollow", water.HeightAt(95));
        Say("events", events);
        Say("event_x", last.x);
        Send("OnDrawGizmos");
        Send("OnDestroy");
    }
}

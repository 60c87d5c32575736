// Just enough of Unity's scripting API for SpringWater.cs to compile and run. It is not Unity:
// nothing is drawn, a transform only translates, and particles only move when told to.

using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.Events
{
    public abstract class UnityEvent<A, B>
    {
        Action<A, B> listeners = delegate { };
        public void AddListener(Action<A, B> listener) { listeners += listener; }
        public void Invoke(A a, B b) { listeners(a, b); }
    }
}

namespace UnityEngine.Rendering
{
    public enum IndexFormat { UInt16, UInt32 }
}

namespace UnityEngine
{
    public class RequireComponent : Attribute { public RequireComponent(Type a, Type b, Type c) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public class MinAttribute : Attribute { public MinAttribute(float min) { } }

    public static class Mathf
    {
        public const float Deg2Rad = (float)(Math.PI / 180);
        public static float Abs(float x) { return Math.Abs(x); }
        public static float Atan2(float y, float x) { return (float)Math.Atan2(y, x); }
        public static float Clamp01(float x) { return Min(Max(x, 0f), 1f); }
        public static float Cos(float x) { return (float)Math.Cos(x); }
        public static float Exp(float x) { return (float)Math.Exp(x); }
        public static float Max(float a, float b) { return Math.Max(a, b); }
        public static float Min(float a, float b) { return Math.Min(a, b); }
        public static int Max(int a, int b) { return Math.Max(a, b); }
        public static int Min(int a, int b) { return Math.Min(a, b); }
        public static float Pow(float x, float p) { return (float)Math.Pow(x, p); }
        public static float Sin(float x) { return (float)Math.Sin(x); }
        public static float Sqrt(float x) { return (float)Math.Sqrt(x); }
    }

    public static class Random
    {
        static readonly System.Random source = new System.Random(1);
        public static float value { get { return (float)source.NextDouble(); } }
        public static float Range(float min, float max) { return min + (max - min) * value; }
    }

    public static class Time { public static float deltaTime = 1 / 60f, fixedDeltaTime = 0.02f; }

    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public float magnitude { get { return Mathf.Sqrt(x * x + y * y); } }
        public static implicit operator Vector2(Vector3 v) { return new Vector2(v.x, v.y); }
        public static implicit operator Vector3(Vector2 v) { return new Vector3(v.x, v.y, 0); }
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public float magnitude { get { return Mathf.Sqrt(x * x + y * y + z * z); } }
        public Vector3 normalized { get { return this * (1 / magnitude); } }
        public static Vector3 operator +(Vector3 a, Vector3 b) { return new Vector3(a.x + b.x, a.y + b.y, a.z + b.z); }
        public static Vector3 operator -(Vector3 a, Vector3 b) { return a + b * -1; }
        public static Vector3 operator *(Vector3 a, float s) { return new Vector3(a.x * s, a.y * s, a.z * s); }
    }

    public struct Matrix4x4 { }

    public struct Bounds
    {
        public Vector3 min { get; set; }
        public Vector3 max { get; set; }
        public Vector3 center { get { return (min + max) * 0.5f; } }
    }

    public struct Color
    {
        public float r, g, b, a;
        public Color(float r, float g, float b, float a) { this.r = r; this.g = g; this.b = b; this.a = a; }
        public Color linear { get { return new Color(Mathf.Pow(r, 2.2f), Mathf.Pow(g, 2.2f), Mathf.Pow(b, 2.2f), a); } }
    }

    public static class ColorUtility
    {
        public static bool TryParseHtmlString(string html, out Color color)
        {
            Func<int, float> channel = i => Convert.ToInt32((html + "ff").Substring(1 + 2 * i, 2), 16) / 255f;
            color = new Color(channel(0), channel(1), channel(2), channel(3));
            return true;
        }
    }

    public enum ColorSpace { Gamma, Linear }
    public static class QualitySettings { public static ColorSpace activeColorSpace { get { return ColorSpace.Gamma; } } }

    public static class Gizmos
    {
        public static Matrix4x4 matrix { get; set; }
        public static Color color { get; set; }
        public static void DrawWireCube(Vector3 center, Vector3 size) { }
    }

    public class Object { public static void Destroy(Object doomed) { } }

    public class GameObject : Object
    {
        public static readonly List<Component> All = new List<Component>();
        public readonly Transform transform = new Transform();
        public GameObject(string name) { }

        public T AddComponent<T>() where T : Component, new()
        {
            var added = new T { gameObject = this };
            All.Add(added);
            return added;
        }

        // What a component requires is made when it is first asked for.
        public T GetComponent<T>() where T : Component, new()
        {
            return All.OfType<T>().FirstOrDefault(c => c.gameObject == this) ?? AddComponent<T>();
        }
    }

    public class Component : Object
    {
        public GameObject gameObject;
        public Transform transform { get { return gameObject.transform; } }
        public T GetComponent<T>() where T : Component, new() { return gameObject.GetComponent<T>(); }
    }

    public class MonoBehaviour : Component { }

    public class Transform : Component
    {
        public Vector3 position { get; set; }
        public Matrix4x4 localToWorldMatrix { get { return new Matrix4x4(); } }
        public void SetParent(Transform parent, bool worldPositionStays) { position = parent.position; }
        public Vector3 TransformPoint(Vector3 point) { return point + position; }
        public Vector3 InverseTransformPoint(Vector3 point) { return point - position; }
        public Vector3 InverseTransformVector(Vector3 vector) { return vector; }
    }

    public class Rigidbody2D : Component
    {
        public float mass = 1;
        public Vector2 Motion;
        public Vector2 GetPointVelocity(Vector2 point) { return Motion; }
    }

    public class Collider2D : Component
    {
        public Rigidbody2D attachedRigidbody { get; set; }
        public Bounds bounds { get; set; }
        public bool isTrigger { get; set; }
        public Vector2 offset { get; set; }
    }

    public class BoxCollider2D : Collider2D { public Vector2 size { get; set; } }

    public class Shader : Object { public static Shader Find(string name) { return new Shader(); } }
    public class Texture : Object { }

    public class Texture2D : Texture
    {
        public Texture2D(int width, int height) { }
        public void SetPixel(int x, int y, Color color) { }
        public void Apply() { }
    }

    public class Material : Object
    {
        public Material(Shader shader) { this.shader = shader; }
        public Shader shader { get; set; }
        public Texture mainTexture { get; set; }
    }

    public class Mesh : Object
    {
        public Rendering.IndexFormat indexFormat { get; set; }
        public Vector3[] vertices { get; set; }
        public Color[] colors { get; set; }
        public int[] triangles { get; set; }
        public void MarkDynamic() { }
        public void RecalculateBounds() { }
    }

    public class MeshFilter : Component { public Mesh sharedMesh { get; set; } }

    public class Renderer : Component
    {
        public Material sharedMaterial { get; set; }
        public int sortingOrder { get; set; }
    }

    public class MeshRenderer : Renderer { }

    public enum ParticleSystemRenderMode { Billboard, Stretch }
    public enum ParticleSystemScalingMode { Hierarchy, Local }

    public class ParticleSystemRenderer : Renderer
    {
        public ParticleSystemRenderMode renderMode { get; set; }
        public float lengthScale { get; set; }
        public float velocityScale { get; set; }
    }

    public class ParticleSystem : Component
    {
        public struct MinMaxGradient
        {
            public static implicit operator MinMaxGradient(Color color) { return new MinMaxGradient(); }
        }

        public struct MainModule
        {
            public int maxParticles { get; set; }
            public MinMaxGradient startColor { get; set; }
            public ParticleSystemScalingMode scalingMode { get; set; }
        }

        public struct EmissionModule { public bool enabled { get; set; } }
        public struct ShapeModule { public bool enabled { get; set; } }

        public struct EmitParams
        {
            public Vector3 position { get; set; }
            public Vector3 velocity { get; set; }
            public float startSize { get; set; }
            public float startLifetime { get; set; }
        }

        public struct Particle
        {
            public Vector3 position { get; set; }
            public Vector3 velocity { get; set; }
            public float remainingLifetime { get; set; }
        }

        public List<Particle> Alive = new List<Particle>();
        public MainModule main { get { return new MainModule(); } }
        public EmissionModule emission { get { return new EmissionModule(); } }
        public ShapeModule shape { get { return new ShapeModule(); } }
        public void Play() { }
        public int GetParticles(Particle[] particles) { Alive.CopyTo(particles); return Alive.Count; }
        public void SetParticles(Particle[] particles, int size) { Alive = particles.Take(size).ToList(); }

        public void Emit(EmitParams how, int count)
        {
            var particle = new Particle { position = how.position, velocity = how.velocity, remainingLifetime = how.startLifetime };
            Alive.AddRange(Enumerable.Repeat(particle, count));
        }

        public void Move(float seconds)
        {
            Alive = Alive.Where(p => p.remainingLifetime > seconds).Select(p =>
            {
                p.position += p.velocity * seconds;
                p.remainingLifetime -= seconds;
                return p;
            }).ToList();
        }
    }
}

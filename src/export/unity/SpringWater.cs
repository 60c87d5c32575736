// Exported by Springwater. Exporting again replaces this file. MIT licence.

using UnityEngine;
using UnityEngine.Events;

/// <summary>Draws a SpringSurface, splashes it when a Rigidbody2D falls in, and throws spray.
/// The middle of the resting surface is at this object's position.</summary>
[RequireComponent(typeof(MeshFilter), typeof(MeshRenderer), typeof(BoxCollider2D))]
public class SpringWater : MonoBehaviour
{
    const string SurfaceColor = ${look/color};
    const string DeepColor = ${look/deep_color};
    const string LineColor = ${look/line_color};
    const float LineWidth = ${look/line_width}f;
    const float Opacity = ${look/opacity}f;
    const float Absorption = ${look/absorption}f;

    static readonly string DropletRule = ${droplets/rule}; // strength or article
    const string DropletColor = ${droplets/color};
    const float DropletAmount = ${droplets/amount}f;
    const float DropletSize = ${droplets/size}f;
    const float DropletSpeed = ${droplets/speed}f;
    const float DropletAim = ${droplets/aim}f; // Degrees to the right.
    const float DropletSpread = ${droplets/angle_spread}f; // Degrees to each side.
    const float DropletGravity = ${droplets/gravity}f;
    const float DropletDrag = ${droplets/drag}f;
    const float DropletStretch = ${droplets/stretch}f;

    const float Depth = (float)(SpringSurface.Top - SpringSurface.Bottom);
    const float GentleSpeed = 0.8f; // Units per second. A slower body throws no spray.

    [System.Serializable]
    public class SplashEvent : UnityEvent<Vector2, float> { }

    [Tooltip("Read once, in Awake.")]
    [Min(0.2f)] public float width = (float)SpringSurface.ExportedWidth;
    [Tooltip("The most droplets in the air at once. Read once, in Awake.")]
    [Min(1)] public int maxDroplets = 4000;
    public int sortingOrder = 1;
    [Tooltip("Raised with a splash's world position, and its velocity in units per tick.")]
    public SplashEvent splashed = new SplashEvent();

    public SpringSurface Surface { get; private set; }

    Mesh mesh;
    Vector3[] vertices; // For each node: the floor, the surface, and the two sides of the line.
    Material fillMaterial;
    Material sprayMaterial;
    ParticleSystem spray;
    ParticleSystem.Particle[] droplets;

    /// <summary>Hits the water at a world x. Velocity is in units per tick; try -0.5.</summary>
    public void Splash(float worldX, float velocity, float splashWidth = (float)SpringSurface.SplashWidth)
    {
        float x = LocalX(worldX);
        if (Mathf.Abs(x) > width / 2) return;
        Surface.Splash(SceneX(x), velocity, splashWidth);
        Announce(x, velocity, splashWidth, 0);
    }

    /// <summary>The world y of the surface at a world x, for floating things.</summary>
    public float HeightAt(float worldX)
    {
        float x = LocalX(worldX);
        return transform.TransformPoint(new Vector3(x, LocalHeight(x), 0)).y;
    }

    void Awake()
    {
        Surface = new SpringSurface(width);
        BoxCollider2D trigger = GetComponent<BoxCollider2D>();
        trigger.isTrigger = true;
        trigger.size = new Vector2(width, Depth);
        trigger.offset = new Vector2(0, -Depth / 2);
        fillMaterial = new Material(Shader.Find("Sprites/Default"));
        MakeMesh();
        MakeSpray();
    }

    void Update()
    {
        Surface.Advance(Time.deltaTime);
        ShapeMesh();
        FlyDroplets(Time.deltaTime);
    }

    void OnTriggerEnter2D(Collider2D other)
    {
        Rigidbody2D body = other.attachedRigidbody;
        if (body == null || other.isTrigger) return;
        Vector3 velocity = transform.InverseTransformVector(body.GetPointVelocity(other.bounds.center));
        Vector3 min = transform.InverseTransformPoint(other.bounds.min);
        Vector3 max = transform.InverseTransformPoint(other.bounds.max);
        // What came in through a side or the floor has not crossed the surface.
        if (velocity.y >= 0 || max.y - 2 * velocity.y * Time.fixedDeltaTime < 0) return;

        float left = Mathf.Max(min.x, -width / 2);
        float right = Mathf.Min(max.x, width / 2);
        float hit = (float)Surface.Strike(SceneX(left), SceneX(right), velocity.y, body.mass);
        if (velocity.y < -GentleSpeed && hit != 0)
            Announce((left + right) / 2, hit, right - left, 0.55f * velocity.x);
    }

    void OnDrawGizmos()
    {
        Gizmos.matrix = transform.localToWorldMatrix;
        Gizmos.color = Parse(SurfaceColor, 1);
        Gizmos.DrawWireCube(new Vector3(0, -Depth / 2, 0), new Vector3(width, Depth, 0));
    }

    void OnDestroy()
    {
        Destroy(sprayMaterial.mainTexture);
        Destroy(sprayMaterial);
        Destroy(fillMaterial);
        Destroy(mesh);
    }

    float LocalX(float worldX)
    {
        return transform.InverseTransformPoint(new Vector3(worldX, transform.position.y, 0)).x;
    }

    double SceneX(float localX)
    {
        return SpringSurface.Left + Surface.Width / 2 + localX;
    }

    float LocalHeight(float localX)
    {
        return (float)(Surface.HeightAt(SceneX(localX)) - SpringSurface.Top);
    }

    static Color Parse(string hex, float opacity)
    {
        Color color;
        ColorUtility.TryParseHtmlString(hex, out color);
        color.a *= opacity;
        return color;
    }

    // Unity leaves a mesh's colours as they are, whatever the project's colour space.
    static Color VertexColor(string hex, float opacity)
    {
        Color color = Parse(hex, opacity);
        return QualitySettings.activeColorSpace == ColorSpace.Linear ? color.linear : color;
    }

    void MakeMesh()
    {
        int nodes = Surface.Heights.Length;
        Color line = VertexColor(LineColor, 1);
        Color deep = VertexColor(DeepColor, 1 - (1 - Opacity) * Mathf.Exp(-Absorption * Depth));
        Color[] column = { deep, VertexColor(SurfaceColor, Opacity), line, line };
        vertices = new Vector3[4 * nodes];
        var colors = new Color[vertices.Length];
        for (int i = 0; i < colors.Length; i++) colors[i] = column[i % 4];

        // All of the fill comes first, so that the line is drawn over it.
        int[] quad = { 0, 1, 5, 5, 4, 0 };
        var triangles = new int[12 * (nodes - 1)];
        int next = 0;
        for (int strip = 0; strip < 4; strip += 2)
            for (int edge = 0; edge < nodes - 1; edge++)
                foreach (int corner in quad) triangles[next++] = 4 * edge + strip + corner;

        mesh = new Mesh();
        if (vertices.Length > 65535) mesh.indexFormat = UnityEngine.Rendering.IndexFormat.UInt32;
        mesh.MarkDynamic();
        ShapeMesh();
        mesh.colors = colors;
        mesh.triangles = triangles;
        GetComponent<MeshFilter>().sharedMesh = mesh;
        MeshRenderer drawer = GetComponent<MeshRenderer>();
        drawer.sharedMaterial = fillMaterial;
        drawer.sortingOrder = sortingOrder;
    }

    void ShapeMesh()
    {
        int last = Surface.Heights.Length - 1;
        float spacing = (float)Surface.Spacing;
        for (int node = 0; node <= last; node++)
        {
            int before = Mathf.Max(node - 1, 0);
            int after = Mathf.Min(node + 1, last);
            float fall = Surface.DrawnHeight(before) - Surface.DrawnHeight(after);
            Vector3 side = new Vector3(fall, (after - before) * spacing, 0).normalized * (LineWidth / 2);
            float y = (float)(Surface.DrawnHeight(node) - SpringSurface.Top);
            var point = new Vector3(node * spacing - width / 2, y, 0);
            vertices[4 * node] = new Vector3(point.x, -Depth, 0);
            vertices[4 * node + 1] = point;
            vertices[4 * node + 2] = point - side;
            vertices[4 * node + 3] = point + side;
        }
        mesh.vertices = vertices;
        mesh.RecalculateBounds();
    }

    void MakeSpray()
    {
        var holder = new GameObject("Spray");
        holder.transform.SetParent(transform, false);
        spray = holder.AddComponent<ParticleSystem>();
        droplets = new ParticleSystem.Particle[maxDroplets];
        ParticleSystem.MainModule main = spray.main;
        main.maxParticles = maxDroplets;
        main.startColor = Parse(DropletColor, 1);
        main.scalingMode = ParticleSystemScalingMode.Hierarchy;
        ParticleSystem.EmissionModule emission = spray.emission;
        emission.enabled = false;
        ParticleSystem.ShapeModule shape = spray.shape;
        shape.enabled = false;

        sprayMaterial = new Material(fillMaterial.shader) { mainTexture = MakeDisc(32) };
        ParticleSystemRenderer drawer = holder.GetComponent<ParticleSystemRenderer>();
        drawer.sharedMaterial = sprayMaterial;
        drawer.sortingOrder = sortingOrder - 1;
        drawer.renderMode = ParticleSystemRenderMode.Stretch;
        drawer.lengthScale = 1;
        drawer.velocityScale = DropletStretch;
        spray.Play();
    }

    static Texture2D MakeDisc(int size)
    {
        var disc = new Texture2D(size, size);
        for (int y = 0; y < size; y++)
        {
            for (int x = 0; x < size; x++)
            {
                float distance = new Vector2(x - (size - 1) / 2f, y - (size - 1) / 2f).magnitude;
                disc.SetPixel(x, y, new Color(1, 1, 1, Mathf.Clamp01(size / 2f - 0.5f - distance)));
            }
        }
        disc.Apply();
        return disc;
    }

    void Announce(float x, float velocity, float across, float sideways)
    {
        var origin = new Vector3(x, LocalHeight(x), 0);
        if (DropletRule == "article") ThrowByArticle(origin, Mathf.Abs(velocity), sideways);
        else ThrowCrown(origin, Mathf.Abs(velocity), across, sideways);
        splashed.Invoke(transform.TransformPoint(origin), velocity);
    }

    // A few fast droplets and many slow ones, most from the two rims of the hollow.
    void ThrowCrown(Vector3 origin, float speed, float across, float sideways)
    {
        float force = speed * (float)SpringSurface.TickRate / 50;
        float breadth = Mathf.Min(across, width) / 0.2f;
        float fastest = 8 * Mathf.Sqrt(force) * Mathf.Pow(breadth, 0.2f);
        for (int i = CountOf(150 * force * Mathf.Sqrt(breadth)); i > 0; i--)
        {
            float stray = Random.Range(-1f, 1f);
            stray /= Mathf.Sqrt(Mathf.Abs(stray) + 0.01f) + 0.005f;
            float pace = Mathf.Pow(Random.value, 1.5f) * (1 - 0.25f * stray * stray);
            float offset = across * (Random.Range(-0.125f, 0.125f) + 0.375f * stray);
            Vector3 velocity = Launch(0, stray, fastest * (0.25f + 0.75f * pace), sideways);
            float bulk = Mathf.Pow(Random.value, 3) * (1.6f - pace);
            Emit(origin + new Vector3(offset, 0, 0), velocity, bulk, 10);
        }
    }

    // From under the surface, toward a point 8 units above the pool's middle.
    void ThrowByArticle(Vector3 origin, float speed, float sideways)
    {
        origin.y -= 0.35f;
        float aim = Mathf.Atan2(-origin.x, 8 - origin.y);
        for (int i = CountOf(60); i > 0; i--)
        {
            float pace = Random.Range(8f, 9f) + 2 * Mathf.Sqrt(speed);
            Vector3 velocity = Launch(aim, Random.Range(-1f, 1f), pace, sideways);
            Emit(origin, velocity, Random.value, Mathf.Min(0.93f + 0.07f * speed, 10));
        }
    }

    // A fraction of a droplet is a chance of one.
    int CountOf(float wanted)
    {
        return (int)Mathf.Min(wanted * DropletAmount + Random.Range(0f, 0.999f), maxDroplets);
    }

    static Vector3 Launch(float aim, float stray, float speed, float sideways)
    {
        float angle = aim + (DropletAim + stray * DropletSpread) * Mathf.Deg2Rad;
        speed *= DropletSpeed;
        return new Vector3(speed * Mathf.Sin(angle) + sideways, speed * Mathf.Cos(angle), 0);
    }

    void Emit(Vector3 position, Vector3 velocity, float bulk, float lifetime)
    {
        var droplet = new ParticleSystem.EmitParams
        {
            position = position,
            velocity = velocity,
            startSize = DropletSize * (0.6f + 0.8f * bulk),
            startLifetime = lifetime,
        };
        spray.Emit(droplet, 1);
    }

    // The particle system moves them. Gravity, drag and landing are the pool's own.
    void FlyDroplets(float seconds)
    {
        int count = spray.GetParticles(droplets);
        if (count == 0) return;
        float kept = Mathf.Exp(-DropletDrag * seconds);
        var pull = new Vector3(0, -DropletGravity * seconds, 0);
        for (int i = 0; i < count; i++)
        {
            Vector3 position = droplets[i].position;
            droplets[i].velocity = droplets[i].velocity * kept + pull;
            bool over = Mathf.Abs(position.x) <= width / 2;
            if (droplets[i].velocity.y < 0 && position.y < (over ? LocalHeight(position.x) : -Depth))
                droplets[i].remainingLifetime = 0;
        }
        spray.SetParticles(droplets, count);
    }
}

// Exported by Springwater. Exporting again replaces this file. MIT licence.

using System;

/// <summary>A pool's surface: a row of nodes on damped springs, each pulling on its neighbours.
/// It needs no engine. Positions are those of the scene, with y up.</summary>
public sealed class SpringSurface
{
    public const double TickRate = ${tick_rate};
    public const double Left = ${left};
    public const double ExportedWidth = ${width};
    public const double Top = ${top};
    public const double Bottom = ${bottom};
    /// <summary>The node spacing at which Spread and Passes are stated.</summary>
    public const double SplashWidth = ${splash_width};

    const double NodeDensity = ${node_density};
    const double SpringConstant = ${springconstant};
    const double Damping = ${damping};
    const double Spread = ${scene/spread};
    const int Passes = ${scene/passes};
    const double LiquidDensity = ${liquid_density};
    static readonly string Integrator = ${integrator}; // euler or verlet
    static readonly string Impact = ${impact}; // add, set or momentum
    static readonly string Ends = ${ends}; // reflecting, fixed, absorbing or wrapping
    static readonly string BodyRule = ${body_rule}; // momentum or article

    // Ambient waves: amplitude, wavelength, units per second, phase in degrees.
    static readonly double[][] Waves =
    {
        new[] { ${waves/*/amplitude}, ${waves/*/wavelength}, ${waves/*/speed}, ${waves/*/phase} },
    };

    static readonly bool Wraps = Ends == "wrapping";
    static readonly bool Pinned = Ends == "fixed";
    const float Lowest = (float)(-0.999 * (Top - Bottom));
    const float Highest = 1000;

    /// <summary>Each node's world y after the last tick, from left to right.</summary>
    public readonly float[] Heights;
    public readonly double Width;
    public readonly double Spacing;
    public long Ticks { get; private set; }

    readonly int edges;
    readonly int hidden; // Nodes beyond each absorbing end, in which waves die away.
    readonly float[] offsets; // From Top, without the ambient waves.
    readonly float[] velocities; // Units per tick.
    readonly float[] taps;
    readonly float[] padded;
    readonly float[] swell;
    readonly float[] previous;
    double phase; // The part of a tick that Advance has not yet made.
    bool atRest = true;

    public SpringSurface() : this(ExportedWidth) { }

    /// <summary>The same water in a pool of another width.</summary>
    public SpringSurface(double width)
    {
        if (!(width > 0)) throw new ArgumentOutOfRangeException("width", "It must be above 0.");
        Width = width;
        edges = (int)Math.Max(1, Math.Round(width * NodeDensity, MidpointRounding.AwayFromZero));
        Spacing = width / edges;
        double pace = SplashWidth * Math.Sqrt(Passes * Spread);
        hidden = Ends == "absorbing" ? (int)Clamp(128 * pace / Spacing, 4, 20000) : 0;
        offsets = new float[edges + 1 + 2 * hidden];
        velocities = new float[offsets.Length];
        taps = MakeTaps();
        padded = new float[offsets.Length + 2 * (taps.Length - 1)];
        swell = new float[edges + 1];
        Heights = new float[edges + 1];
        UpdateHeights();
        previous = (float[])Heights.Clone();
    }

    /// <summary>Hits the surface at x. Velocity is in units per tick, and negative pushes down.
    /// Mass counts only under the momentum rule. A splash outside the pool is ignored.</summary>
    public void Splash(double x, double velocity, double width = SplashWidth, double mass = 1)
    {
        // Allow for x having been a float: the ends count, and a tie goes to the even node.
        double slack = Clamp(1.2e-7 * Math.Abs(x) / Spacing, 5e-7, 1e-3);
        double position = (x - Left) / Spacing;
        if (!(position >= -slack && position <= edges + slack)) return;
        double half = Math.Floor(position) + 0.5;
        double node = Math.Round(Math.Abs(position - half) < slack ? half : position);

        int cells = Wraps ? edges : edges + 1;
        double covered = Math.Min(width / Spacing, cells);
        double from = node + 0.5 - covered / 2;
        if (!Wraps) from = Clamp(from, 0, cells - covered);
        double strength = Impact == "momentum" ? mass / (mass + width) : 1;
        Push(from, from + covered, strength * velocity, Impact == "add" ? 0 : strength);
    }

    /// <summary>A body comes down on the surface between two x, at a speed in units per second.
    /// Returns the velocity of the splash whose spray it throws.</summary>
    public double Strike(double left, double right, double verticalSpeed, double mass)
    {
        left = Math.Max(left, Left);
        right = Math.Min(right, Left + Width);
        if (!(right > left && mass > 0)) return 0;
        if (BodyRule == "article")
        {
            double velocity = verticalSpeed * mass / 40;
            double trigger = Width / Math.Max(1, Math.Floor(Width / SplashWidth + 0.5));
            int end = (int)Math.Ceiling((right - Left) / trigger - 1e-4);
            for (int i = (int)((left - Left) / trigger + 1e-4); i < end; i++)
                Splash(Left + trigger * (i + i % 2), velocity, SplashWidth, mass);
            return velocity;
        }
        // It shares its momentum with a half disc of water.
        double across = right - left;
        double water = LiquidDensity * across * Math.PI / 8 * Math.Max(across, SplashWidth);
        double kept = mass / (mass + water);
        double speed = verticalSpeed / TickRate;
        Push((left - Left) / Spacing + 0.5, (right - Left) / Spacing + 0.5, kept * speed, 0);
        return (1 + 1.5 * kept) * speed;
    }

    /// <summary>Makes as many ticks as are due after a frame of any length, up to a second.
    /// </summary>
    public void Advance(double seconds)
    {
        for (phase += Clamp(seconds, 0, 1) * TickRate; phase > 1 - 1e-4; phase -= 1) Step();
    }

    /// <summary>Makes one tick, which is 1 / TickRate seconds.</summary>
    public void Step()
    {
        if (!atRest)
        {
            TieEnds();
            Integrate();
            Blur();
            Absorb();
            TieEnds();
            RestIfStill();
        }
        Ticks++;
        Array.Copy(Heights, previous, Heights.Length);
        UpdateHeights();
    }

    /// <summary>Where to draw a node: between the last two ticks, as far as Advance has come.
    /// </summary>
    public float DrawnHeight(int node)
    {
        return previous[node] + (Heights[node] - previous[node]) * (float)phase;
    }

    /// <summary>The world y of the surface at x, after the last tick.</summary>
    public float HeightAt(double x)
    {
        double position = Clamp((x - Left) / Spacing, 0, edges);
        int node = Math.Min((int)position, edges - 1);
        return Heights[node] + (Heights[node + 1] - Heights[node]) * (float)(position - node);
    }

    static double Clamp(double value, double min, double max)
    {
        return Math.Min(Math.Max(value, min), max);
    }

    // Node i's cell is [i, i + 1], and it is pushed by the share of that which is covered.
    void Push(double from, double to, double added, double replaced)
    {
        for (int cell = (int)Math.Floor(from); cell < to - 1e-9; cell++)
        {
            int i = hidden + (Wraps ? (cell + edges) % edges : cell);
            double share = Math.Min(to, cell + 1) - Math.Max(from, cell);
            velocities[i] += (float)(share * (added - replaced * velocities[i]));
        }
        atRest = false;
    }

    // All of a tick's neighbour passes as one blur, equally wide at any node density. These are
    // its weights, from the centre outward: the inverse Fourier transform of the passes' gain.
    float[] MakeTaps()
    {
        double finer = SplashWidth / Spacing;
        double total = Passes * Spread * finer * finer;
        double count = Math.Max(Passes, Math.Ceiling(4 * total * (1 - 1e-9)));
        double reach = Math.Min(count, Math.Max(32, Math.Ceiling(7 * Math.Sqrt(2 * total))));
        int repeat = Wraps ? edges : Pinned ? 2 * edges : 2 * offsets.Length;
        int period = (int)Math.Min(repeat, 2 * reach + 2);

        var kernel = new double[period / 2 + 1];
        for (int wave = 0; wave < kernel.Length; wave++)
        {
            double angle = 2 * Math.PI * wave / period;
            double sine = Math.Sin(angle / 2);
            double gain = Math.Pow(Math.Max(0, 1 - 4 * total / count * sine * sine), count);
            if (gain < 1e-13) break;
            if (wave > 0 && 2 * wave < period) gain *= 2;
            for (int tap = 0; tap < kernel.Length; tap++)
                kernel[tap] += gain * Math.Cos(angle * tap) / period;
        }
        if (period % 2 == 0) kernel[period / 2] /= 2;

        int length = kernel.Length;
        double dropped = 0;
        while (length > 1 && (dropped += Math.Abs(kernel[length - 1])) < 1e-9) length--;
        var result = new float[length];
        double sides = 0;
        for (int tap = 1; tap < length; tap++) sides += 2.0 * (result[tap] = (float)kernel[tap]);
        result[0] = (float)(1 - sides);
        return result;
    }

    void TieEnds()
    {
        int last = offsets.Length - 1;
        if (Pinned) offsets[0] = velocities[0] = 0;
        if (!Pinned && !Wraps) return;
        offsets[last] = offsets[0];
        velocities[last] = velocities[0];
    }

    void Integrate()
    {
        bool leapfrog = Integrator == "verlet";
        for (int i = 0; i < offsets.Length; i++)
        {
            float before = velocities[i];
            velocities[i] = before - ((float)SpringConstant * offsets[i] + (float)Damping * before);
            offsets[i] += leapfrog ? velocities[i] : before;
        }
    }

    void Blur()
    {
        int radius = taps.Length - 1;
        int last = offsets.Length - 1;
        Array.Copy(offsets, 0, padded, radius, offsets.Length);
        for (int n = 1; n <= radius; n++)
        {
            padded[radius - n] = Wraps ? offsets[last - n] : Pinned ? -offsets[n] : offsets[n - 1];
            padded[radius + last + n] =
                Wraps ? offsets[n] : Pinned ? -offsets[last - n] : offsets[last + 1 - n];
        }
        for (int i = 0; i <= last; i++)
        {
            float sum = 0;
            for (int tap = radius; tap > 0; tap--)
                sum += taps[tap] * (padded[radius + i - tap] + padded[radius + i + tap]);
            sum += taps[0] * offsets[i];
            // A node that passes a bound stops there, unless rounding alone took it past.
            bool free = sum >= 1.00001f * Lowest && sum <= 1.00001f * Highest;
            velocities[i] = free ? Flushed(velocities[i] + (sum - offsets[i])) : 0;
            offsets[i] = Flushed(Math.Min(Math.Max(sum, Lowest), Highest));
        }
    }

    // Far ahead of a wave the numbers shrink toward denormals, which are slow.
    static float Flushed(float value)
    {
        return Math.Abs(value) < 1e-25f ? 0 : value;
    }

    void Absorb()
    {
        for (int n = 1; n <= hidden; n++)
        {
            float depth = (float)n / hidden;
            float kept = 1 - 0.08f * depth * depth;
            offsets[hidden - n] *= kept;
            velocities[hidden - n] *= kept;
            offsets[hidden + edges + n] *= kept;
            velocities[hidden + edges + n] *= kept;
        }
    }

    void RestIfStill()
    {
        for (int i = 0; i < offsets.Length; i++)
            if (Math.Abs(offsets[i]) >= 1e-6f || Math.Abs(velocities[i]) >= 1e-6f) return;
        Array.Clear(offsets, 0, offsets.Length);
        Array.Clear(velocities, 0, velocities.Length);
        atRest = true;
    }

    void UpdateHeights()
    {
        Array.Clear(swell, 0, swell.Length);
        foreach (double[] wave in Waves)
        {
            double length = Wraps ? Width / Math.Max(1, Math.Floor(Width / wave[1] + 0.5)) : wave[1];
            // A wave with too few nodes under it would show as a false, longer one.
            double amplitude = wave[0] * Clamp(length / Spacing - 2, 0, 1);
            double turns = Left / length - Ticks / TickRate * wave[2] / wave[1] + wave[3] / 360;
            for (int i = 0; i <= edges; i++)
                swell[i] += (float)(amplitude * Math.Sin(2 * Math.PI * (turns + i * Spacing / length)));
        }
        double taper = Math.Min(1, Width / 2);
        for (int i = 0; i <= edges; i++)
        {
            double share = Pinned ? Math.Min(1, Math.Min(i, edges - i) * Spacing / taper) : 1;
            double height = offsets[hidden + i] + swell[i] * share * (2 - share);
            Heights[i] = (float)(Top + Math.Max(height, Lowest));
        }
    }
}

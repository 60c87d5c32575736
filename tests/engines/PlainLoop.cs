using System;
using System.Globalization;

// The loop that the article describes, on 101 nodes, after a splash of -1 on the middle one. The
// other half of the class holds the exported constants. It prints the heights after N ticks.
static partial class PlainLoop
{
    static void Main(string[] arguments)
    {
        var y = new float[101];
        var v = new float[101];
        v[50] = -1;
        for (int tick = int.Parse(arguments[0]); tick > 0; tick--)
        {
            for (int i = 0; i < y.Length; i++)
            {
                float a = -(springconstant * y[i] + damping * v[i]);
                y[i] += v[i];
                v[i] += a;
            }
            for (int pass = 0; pass < passes; pass++)
            {
                var was = (float[])y.Clone();
                for (int i = 0; i < y.Length; i++)
                {
                    float delta = spread * (was[Math.Max(i - 1, 0)] + was[Math.Min(i + 1, 100)] - 2 * was[i]);
                    v[i] += delta;
                    y[i] += delta;
                }
            }
        }
        Console.WriteLine("heights");
        Console.WriteLine(string.Join(",", Array.ConvertAll(y, h => h.ToString("R", CultureInfo.InvariantCulture))));
    }
}

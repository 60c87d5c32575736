using System;
using System.Globalization;
using System.Linq;

// Works an exported SpringSurface. Each argument is an order and its numbers, as in "step,10".
static class SurfaceDriver
{
    static void Print(System.Collections.Generic.IEnumerable<float> row)
    {
        Console.WriteLine(string.Join(",", row.Select(y => y.ToString("R", CultureInfo.InvariantCulture))));
    }

    static void Main(string[] orders)
    {
        Console.WriteLine("heights");
        var surface = new SpringSurface();
        foreach (string order in orders)
        {
            string[] words = order.Split(',');
            double[] n = words.Skip(1).Select(word => double.Parse(word, CultureInfo.InvariantCulture)).ToArray();
            switch (words[0])
            {
                case "width": surface = new SpringSurface(n[0]); break;
                // A game has only floats to give.
                case "tap": surface.Splash((float)n[0], (float)n[1]); break;
                case "splash": surface.Splash(n[0], n[1], n[2], n[3]); break;
                case "strike": surface.Strike(n[0], n[1], n[2], n[3]); break;
                case "step": for (int i = 0; i < n[0]; i++) surface.Step(); break;
                case "frames": for (int i = 0; i < n[0]; i++) surface.Advance((float)n[1]); break;
                case "print": Print(surface.Heights); break;
                case "drawn": Print(Enumerable.Range(0, surface.Heights.Length).Select(surface.DrawnHeight)); break;
                default: throw new ArgumentException(order);
            }
        }
    }
}

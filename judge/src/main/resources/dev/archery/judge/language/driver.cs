// Calls a C# solution on one input, and ends, since nothing else renews static fields. The protocol is described in
// DriverRunner.
namespace ArcheryDriver
{
    // Inside the namespace, these come before any class of the solution's with the same name.
    using System;
    using System.Collections.Generic;
    using System.Diagnostics;
    using System.IO;
    using System.Linq;
    using System.Reflection;
    using System.Text;

    internal static class Driver
    {
        private const int Rings = 11;

        private const BindingFlags Any =
            BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

        private static void Main()
        {
            Console.SetOut(new StreamWriter(Console.OpenStandardOutput()) { AutoFlush = true });
            using (var replies = new FileStream(Setting("REPLIES"), FileMode.Append, FileAccess.Write, FileShare.ReadWrite))
            {
                MethodInfo solution = typeof(Driver).Assembly.GetTypes()
                    .OrderBy(type => type.Name != "Solution")
                    .Select(type => type.GetMethod("solution", Any, null, new[] { typeof(int), typeof(int[]) }, null))
                    .FirstOrDefault(method => method != null);
                Say(replies, solution == null ? "missing public int[] solution(int n, int[] info)" : "ready");
                if (solution != null)
                {
                    Say(replies, Call(solution, ReadInput()));
                    Say(replies, "bye");
                }
            }
            Environment.Exit(0);
        }

        private static string Setting(string name)
        {
            return Environment.GetEnvironmentVariable("ARCHERY_" + name);
        }

        private static int[] ReadInput()
        {
            using (FileStream cases = File.OpenRead(Setting("CASES")))
            {
                cases.Position = long.Parse(Setting("FIRST")) * Rings;
                return Enumerable.Range(0, Rings).Select(ring => cases.ReadByte()).ToArray();
            }
        }

        private static string Call(MethodInfo solution, int[] info)
        {
            try
            {
                Stopwatch clock = Stopwatch.StartNew();
                object instance = solution.IsStatic ? null : Activator.CreateInstance(solution.DeclaringType, true);
                object answer = solution.Invoke(instance, new object[] { info.Sum(), info });
                var counts = answer as IEnumerable<int>;
                return counts == null
                    ? "other " + (answer == null ? "null" : answer.GetType().Name)
                    : "list " + (clock.Elapsed.Ticks / 10) + " " + string.Join(",", counts.Take(1000));
            }
            catch (TargetInvocationException failure)
            {
                Exception thrown = failure.GetBaseException();
                int line = (new StackTrace(thrown, true).GetFrames() ?? new StackFrame[0])
                    .Where(frame => (frame.GetFileName() ?? "").EndsWith("solution.cs", StringComparison.Ordinal))
                    .Select(frame => frame.GetFileLineNumber())
                    .FirstOrDefault();
                return "threw " + line + " " + thrown.GetType().Name + ": " + thrown.Message;
            }
        }

        private static void Say(Stream replies, string line)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(line.Replace('\n', ' ') + "\n");
            replies.Write(bytes, 0, bytes.Length);
            replies.Flush();
        }
    }
}

package npuzzle.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One finished process.
 *
 * @param peakBytes its peak resident memory where {@code /proc} tells, else 0
 */
record Timed(String output, double seconds, long peakBytes) {
    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+) kB");

    static Timed run(List<String> command, String input, Map<String, String> environment)
            throws IOException, InterruptedException {
        Path in = Files.writeString(Files.createTempFile("npuzzle", ".in"), input);
        Path out = Files.createTempFile("npuzzle", ".out");
        try {
            ProcessBuilder builder = new ProcessBuilder(command)
                    .redirectInput(in.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(ProcessBuilder.Redirect.DISCARD);
            builder.environment().putAll(environment);
            long began = System.nanoTime();
            Process process = builder.start();
            long peak = 0;
            while (!process.waitFor(20, TimeUnit.MILLISECONDS)) {
                peak = Math.max(peak, peakOf(process));
            }
            double seconds = (double) (System.nanoTime() - began) / 1e9;
            if (process.exitValue() != 0 && process.exitValue() != 3) {
                throw new IOException(command + " exited with " + process.exitValue());
            }
            return new Timed(Files.readString(out), seconds, peak);
        } finally {
            Files.delete(in);
            Files.delete(out);
        }
    }

    private static long peakOf(Process process) {
        try {
            Matcher peak = PEAK.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
            return peak.find() ? 1024 * Long.parseLong(peak.group(1)) : 0;
        } catch (IOException endedOrNoProc) {
            return 0;
        }
    }
}

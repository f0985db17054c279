package io.zinit;

import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The jar alone, as {@code -javaagent}. */
class LauncherTest {
    private static final String AGENT = "-javaagent:" + Jvm.JAR;
    private static final String JDK = System.getProperty("java.home");

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("io.zinit.Jvm#jdks")
    void recordsThenReplays(String jdk) throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Jvm recording = new Jvm(jdk, folder, "-Djava.io.tmpdir=" + temporary,
                AGENT + "=list=app.list,loadstart=mark,window=all", "fixture.Marked");
        assertEquals(asList("marked: true", "Late"), recording.out, recording::toString);
        assertTrue(Files.readAllLines(folder.resolve("app.list")).contains("fixture.Marked$Late"));
        assertArrayEquals(new String[0], temporary.toFile().list());

        Jvm replaying = new Jvm(jdk, folder, AGENT + "=force=app.list,forceat=mark", "fixture.Marked");
        assertEquals(asList("Late", "marked: true"), replaying.out, replaying::toString);
        assertEquals(0, replaying.status);
    }

    @ParameterizedTest
    @MethodSource("io.zinit.Jvm#jdks")
    void eachEngineStartsOnceAndWithoutAWarning(String jdk) throws Exception {
        for (String engine : asList("hotspot", "bytecode")) {
            Jvm jvm = new Jvm(jdk, folder, AGENT + "=profile=p,loadstart=mark,engine=" + engine, "fixture.Marked");
            assertTrue(jvm.err.isEmpty(), jvm::toString);
            assertTrue(Files.readAllLines(folder.resolve("p")).contains("zinit.engine " + engine));
        }
    }

    @ParameterizedTest
    @MethodSource("io.zinit.Jvm#jdks")
    void aCopyOfTheApiInAnotherLoaderReachesTheAgent(String jdk) throws Exception {
        Files.write(folder.resolve("app.list"), singletonList("fixture.Marked$Late"));
        Jvm jvm = new Jvm(jdk, folder, AGENT + "=force=app.list,forceat=mark", "fixture.OwnCopy", Jvm.JAR);
        assertEquals(asList("Late", "marked: true"), jvm.out, jvm::toString);
    }

    @ParameterizedTest
    @MethodSource("io.zinit.Jvm#jdks")
    void listenIsSeenAlthoughTheAgentStartsLate(String jdk) throws Exception {
        Files.write(folder.resolve("app.list"), singletonList("fixture.Marked$Late"));
        Jvm jvm = new Jvm(jdk, folder, AGENT + "=force=app.list,forceat=listen", "fixture.Listens");
        assertEquals(asList("Late", "listening"), jvm.out, jvm::toString);
    }

    @Test
    void aBadOptionStopsTheJvmWithOneLine() throws Exception {
        Jvm jvm = new Jvm(JDK, folder, AGENT + "=windw=3s", "fixture.Marked");
        assertEquals(1, jvm.status);
        assertLinesMatch(singletonList("\\[zinit\\] .*windw.*"), jvm.err);
        assertTrue(jvm.out.isEmpty(), jvm::toString);
    }

    @Test
    void withNowhereToUnpackTheApplicationRunsOn() throws Exception {
        Jvm jvm = new Jvm(JDK, folder, "-Djava.io.tmpdir=" + folder.resolve("absent"), AGENT, "fixture.Marked");
        assertEquals(asList("marked: false", "Late"), jvm.out);
        assertLinesMatch(singletonList("\\[zinit\\] cannot load the agent through .*absent.*"), jvm.err);
    }

    @Test
    void besideAgentpathTheJarOnlyGivesTheApi() throws Exception {
        Files.write(folder.resolve("app.list"), singletonList("fixture.Marked$Late"));
        String first = "-agentpath:" + System.getProperty("zinit.library") + "=force=app.list,forceat=mark,log=quiet";
        Jvm jvm = new Jvm(JDK, folder, first, AGENT, "fixture.Marked");
        assertEquals(asList("Late", "marked: true"), jvm.out);
        assertLinesMatch(singletonList("\\[zinit\\] the agent is already loaded.*"), jvm.err);
    }

    @Test
    void theLibraryIsUnpackedForItsUserAlone() throws Exception {
        try (UnpackedLibraries first = new UnpackedLibraries(folder);
                UnpackedLibraries second = new UnpackedLibraries(folder)) {
            assertEquals(2, folder.toFile().list().length);
            Path library = first.add(UnpackedLibraries.AGENT);
            assertEquals(Files.size(library), Files.size(second.add(UnpackedLibraries.AGENT)));
            assertEquals("rwx------",
                    PosixFilePermissions.toString(Files.getPosixFilePermissions(library.getParent())));
        }
        assertArrayEquals(new String[0], folder.toFile().list());
    }
}

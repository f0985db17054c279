def log = new File(basedir, 'build.log').text
assert log.contains('zinit is skipped')
assert log.readLines().count { it.startsWith('[WARNING] zinit does not run on FreeBSD') } == 1
assert log =~ /zinit fix failed.*the setting 'before'.*7/

// As an image has it: somewhere else, and with new dates.
def image = new File(basedir, 'an image')
image.mkdir()
new File(basedir, 'target/zinit').eachFile { new File(image, it.name).bytes = it.bytes }
assert image.list().sort() as List == ['app.jar', 'jvm.args', 'libzinit-warmup.so', 'libzinit.so', 'zinit.manifest', 'zinit.plan']

def java = new File(System.getProperty('java.home'), 'bin/java').path
def output = new ProcessBuilder(java, '-Xlog:class+init', '@jvm.args', '-jar', 'app.jar', 'end')
        .directory(image).redirectErrorStream(true).start().text
assert output.contains("Initializing 'Service\$Prices'") && !output.contains("Initializing 'Service\$Till'")
assert !output.contains('[zinit] warning')

def log = new File(basedir, 'build.log').readLines()
assert log.count { it.contains('takes this module for a library') } == 2
assert !new File(basedir, 'money/target/zinit').exists()
// The second build made the shop's jar anew, with other dates.
for (module in ['shop', 'site']) {
    def folder = new File(basedir, "$module/target/zinit")
    assert log.count { it.endsWith("The folder to ship is $folder") } == 1
    assert log.count { it.endsWith("is up to date: $folder") } == 1
}
assert !new File(basedir, 'site/target/zinit').exists()
assert new File(basedir, 'site/target/zinit-state/aside/app.war').exists()

def shop = new File(basedir, 'shop/target/zinit')
assert new File(shop, 'config/shop.properties').exists() && new File(shop, 'pom.xml').exists()
def java = new File(System.getProperty('java.home'), 'bin/java').path
def output = new ProcessBuilder(java, '-Xlog:class+load', '@jvm.args', '-jar', 'app.jar')
        .directory(shop).redirectErrorStream(true).start().text
assert output.contains('Prices are in EUR') && output.contains(' Euro source: shared objects file')
assert !output.contains('[zinit] warning')

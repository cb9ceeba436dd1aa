// Usage: write_reference SHARE_FOLDER

#include "app/options.h"
#include "packaging/reference/usage.h"

int main(int argc, char** argv)
{
    using namespace quantscope;
    if (argc != 2)
        return exitUsage;
    const auto write = [&](const std::string& name, const std::string& text) {
        const Path path = pathFromUtf8(argv[1]) / name;
        std::filesystem::create_directories(path.parent_path());
        writeFileAtomically(path, text);
    };
    try {
        for (const Usage& program : {cliUsage(), windowUsage()}) {
            write("bash-completion/completions/" + program.name, bashCompletion(program));
            write("zsh/vendor-completions/_" + program.name, zshCompletion(program));
            write("fish/vendor_completions.d/" + program.name + ".fish", fishCompletion(program));
            write("man/man1/" + program.name + ".1", manualPage(program));
        }
    } catch (const std::exception& error) {
        printError(error.what());
        return exitFailure;
    }
}

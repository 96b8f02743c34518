#include "app/cli/command_line.h"
#include "app/cli/terminal.h"
#include "core/base/error.h"
#include "core/media/decoder_pool.h"
#include "core/platform/files.h"
#include "core/platform/memory.h"

#include <csignal>

int main(int argc, char** argv) {
    using namespace semblance;
    keepFreedMemory();
    decodeInOwnProcesses(argv[0]);
    outliveFileSizeLimit();
    try {
        return cli::CommandLine().run(argc, argv);
    } catch (const UsageError& error) {
        cli::printMessage(error.what());
        return 2;
    } catch (const Cancelled&) {
        cli::printMessage("stopped; the next run goes on from here");
        return 128 + SIGINT;
    } catch (const std::exception& error) {
        cli::printMessage(error.what());
        return 1;
    }
}

#pragma once

#include "tests/support/temporary_folder.h"

namespace semblance::test {

/// Points the user's folders (XDG) at temporary ones and takes the display away, for this process
/// and those that it starts.
class Sandbox {
public:
    Sandbox();

private:
    TemporaryFolder folder_;
};

/// Runs the registered classes, and returns the exit code. The application's arguments are
/// `[CLASS [FUNCTION[:ROW]]...] [Qt Test's options]`.
int runTests();

} // namespace semblance::test

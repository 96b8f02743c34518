#pragma once

#include "tests/support/temporary_folder.h"

namespace semblance::test {

/// While it lives, the user has no libraries and no weights, whatever other tests have left.
class FreshDataHome : public TemporaryFolder {
public:
    FreshDataHome() { qputenv(variable, path().c_str()); }
    ~FreshDataHome() { qputenv(variable, before_); }

private:
    static constexpr const char* variable = "XDG_DATA_HOME";
    QByteArray before_ = qgetenv(variable);
};

} // namespace semblance::test

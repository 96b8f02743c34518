#pragma once

#include <QWidget>

/// Fails, listing them, if wordingFaults() finds any.
#define VERIFY_WORDING(...)                                                                        \
    do {                                                                                           \
        const QStringList faults = ::semblance::test::wordingFaults(__VA_ARGS__);                  \
        QVERIFY2(faults.isEmpty(), qPrintable("\n" + faults.join('\n')));                          \
    } while (false)

namespace semblance::test {

/// Under a PseudoLanguage, lists the English and the cut-off text in all that `top` paints, and the
/// English in its tool tips, menus and names for screen readers. It also says if `top` needs more
/// than 1024 × 640. `data` holds texts that no translator could change, such as files' names.
[[nodiscard]] QStringList wordingFaults(QWidget& top, const QStringList& data = {});

} // namespace semblance::test

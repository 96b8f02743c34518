#pragma once

#include <QLocale>
#include <QTranslator>

namespace semblance::test {

/// While it lives, every translatable text is a third longer, has no English letter, and stands
/// between « and ». The locale is Greek, so that its dates have no English letter either.
class PseudoLanguage : public QTranslator {
public:
    PseudoLanguage();
    ~PseudoLanguage() override;

    [[nodiscard]] bool isEmpty() const override { return false; }
    [[nodiscard]] QString translate(const char* context, const char* source,
                                    const char* disambiguation, int count) const override;

private:
    QLocale before_;
};

} // namespace semblance::test

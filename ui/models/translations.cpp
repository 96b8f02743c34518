#include "ui/models/translations.h"

#include "core/base/translate.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

namespace semblance::ui {
namespace {

/// The source spells out both English forms, so English needs no file of its own.
class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    [[nodiscard]] bool isEmpty() const override { return false; }
    [[nodiscard]] QString translate(const char* /*context*/, const char* source,
                                    const char* /*disambiguation*/, int count) const override {
        return count < 0 ? QString() : QString::fromStdString(englishPlural(source, count));
    }
};

std::optional<std::string> translateForCore(const std::string& english,
                                            std::optional<std::int64_t> count) {
    return QCoreApplication::translate("core", english.c_str(), nullptr,
                                       static_cast<int>(count.value_or(-1)))
        .toStdString();
}

bool installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    return translator->load(QLocale(), name, "_", folder) &&
           QCoreApplication::installTranslator(translator);
}

} // namespace

void installTranslations() {
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
    setTranslator(translateForCore);
    for (const QString& folder :
         QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "semblance/translations",
                                   QStandardPaths::LocateDirectory)) {
        // Qt's own words follow ours, so that no dialog mixes two languages.
        if (installCatalogue("semblance", folder)) {
            installCatalogue("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
}

} // namespace semblance::ui

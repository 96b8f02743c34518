#include "tests/ui/pseudo_language.h"

#include "core/base/translate.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace semblance::test {
namespace {

QChar disguised(QChar letter) {
    // Each is as wide as its English letter.
    static const QString lower = QString::fromUtf8("áḃçďéḟĝĥíĵķĺṁñóṗԛŕšţúṽŵẋýž");
    if (letter == u'…') {
        // An ellipsis on the screen then always means that something was cut.
        return u'·';
    }
    if (letter.unicode() > 127 || !letter.isLetter()) {
        return letter;
    }
    const QChar other = lower.at(letter.toLower().unicode() - u'a');
    return letter.isUpper() ? other.toUpper() : other;
}

} // namespace

PseudoLanguage::PseudoLanguage() {
    QLocale::setDefault(QLocale(QLocale::Greek));
    QCoreApplication::installTranslator(this);
}

PseudoLanguage::~PseudoLanguage() {
    QCoreApplication::removeTranslator(this);
    QLocale::setDefault(before_);
}

QString PseudoLanguage::translate(const char* context, const char* source,
                                  const char* disambiguation, int count) const {
    // Qt parses its names of keys, and a translator would keep the letters of a date's format.
    const std::string_view note = disambiguation != nullptr ? disambiguation : "";
    if (std::string_view(context) == "QShortcut" || note == "date format" ||
        std::string_view(source) == "QT_LAYOUT_DIRECTION") {
        return {};
    }
    static const QRegularExpression piece(R"(%L?[n\d]|\{[^}]*\}|<[^>]*>|.)",
                                          QRegularExpression::DotMatchesEverythingOption);
    const QString english =
        QString::fromStdString(count < 0 ? source : englishPlural(source, count));
    // The two marks count towards the third.
    const qsizetype added = std::max<qsizetype>(0, (english.size() + 2) / 3 - 2);
    const qsizetype letters = english.count(QRegularExpression("[A-Za-z]"));
    QString result;
    qsizetype owed = 0;
    for (const QRegularExpressionMatch& match : piece.globalMatch(english)) {
        const QString part = match.captured();
        result += part.size() > 1 ? part : disguised(part.front());
        if (part.size() == 1 && part.front().isLetter() && letters > 0) {
            for (owed += added; owed >= letters; owed -= letters) {
                result += result.back().toLower();
            }
        }
    }
    return "«" + result + "»";
}

} // namespace semblance::test

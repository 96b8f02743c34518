#include "ui/async/sentence.h"

namespace semblance::ui {

QString asSentence(const std::string& phrase) {
    QString text = QString::fromStdString(phrase);
    // A file's name keeps its case.
    if (std::ranges::all_of(text.section(' ', 0, 0), [](QChar one) { return one.isLetter(); })) {
        text.replace(0, 1, text.left(1).toUpper());
    }
    return text.isEmpty() || text.endsWith('.') || text.endsWith('?') ? text : text + '.';
}

} // namespace semblance::ui

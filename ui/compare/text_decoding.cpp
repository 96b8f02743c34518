#include "ui/compare/text_decoding.h"

#include <QTextStream>

namespace semblance::ui {

std::string decodedText(ByteView bytes) {
    return QTextStream(QByteArrayView(bytes).toByteArray()).readAll().toStdString();
}

} // namespace semblance::ui

#include "ui/widgets/wrapped_text.h"

#include <QTextLayout>

namespace semblance::ui {

int drawWrapped(QPainter& painter, QRect& room, const QString& name, int mostLines) {
    QTextLayout layout(name, painter.font());
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    layout.beginLayout();
    int lines = 0;
    for (QTextLine line = layout.createLine(); line.isValid() && lines < mostLines;
         line = layout.createLine()) {
        line.setLineWidth(room.width());
        const QString rest = name.mid(line.textStart());
        painter.drawText(room, Qt::TextSingleLine,
                         ++lines < mostLines ? rest.left(line.textLength())
                                             : painter.fontMetrics().elidedText(
                                                   rest, Qt::ElideMiddle, room.width()));
        room.setTop(room.top() + wrappedLineHeight(painter.fontMetrics()));
    }
    layout.endLayout();
    return lines;
}

} // namespace semblance::ui

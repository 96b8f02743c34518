#pragma once

#include "core/writing/writing.h"
#include "ui/shell/viewer/face_pane.h"

#include <QLabel>

namespace semblance::ui {

/// A picture in the viewer, with written words lit up in it, or a failure over it.
class ViewerPane : public FacePane {
    Q_OBJECT

public:
    explicit ViewerPane(Workspace& workspace);

    void setLitWords(std::vector<WrittenWord> words);
    /// Where each of those is shown.
    [[nodiscard]] std::vector<QPolygonF> litOutlines() const;
    /// The name of the album being filled if the photo is in it, and else empty.
    void setAlbum(const QString& album);
    /// An empty one takes it away.
    void setFailure(const QString& failure);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintLitWords(QPainter& painter) const;
    void paintAlbum(QPainter& painter) const;

    QString album_;
    std::vector<WrittenWord> words_;
    QLabel* failure_;
};

} // namespace semblance::ui

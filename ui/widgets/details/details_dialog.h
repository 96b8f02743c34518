#pragma once

#include "core/query/shared_details.h"
#include "ui/models/workspace.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QStringListModel>

namespace semblance::ui {

class KeywordEditor;
class Segments;

/// Corrects the keywords, caption, date and place of some photos. What the person does not touch
/// stays as it is. It opens itself once it has read the photos, and deletes itself when closed.
class DetailsDialog : public QDialog {
    Q_OBJECT

public:
    DetailsDialog(Workspace& workspace, std::vector<PhotoId> photos, QWidget* parent);

private:
    [[nodiscard]] QLayout* makeFields();
    [[nodiscard]] QLayout* makeShift();
    void completePlaces();
    void showDetails(const SharedDetails& details);
    /// Throws UsageError if the date cannot be read.
    [[nodiscard]] PhotoEdit edit() const;
    /// Shows what the date and the place of the first photo would become.
    void preview();
    void save();
    void showProblem(const QString& problem);

    Workspace* workspace_;
    std::vector<PhotoId> photos_;
    KeywordEditor* keywords_;
    QPlainTextEdit* caption_;
    QCheckBox* noCaption_;
    QLineEdit* date_;
    /// Days, hours and minutes.
    std::array<QSpinBox*, 3> shift_{};
    Segments* direction_;
    QLabel* newDate_;
    QLineEdit* place_;
    QStringListModel places_;
    QCheckBox* noPlace_;
    QLabel* newPlace_;
    QWidget* fields_;
    QCheckBox* reset_;
    QLabel* problem_;
    /// What the fields held at first.
    QString firstCaption_;
    QString firstDate_;
    QString firstPlace_;
    Task loading_;
    Task completing_;
    Task previewing_;
    Task checking_;
};

} // namespace semblance::ui

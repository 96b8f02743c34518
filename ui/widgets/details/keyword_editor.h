#pragma once

#include "core/collection/photo_edit.h"
#include "core/query/shared_details.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace semblance::ui {

/// The keywords of some photos, each with a tick, under a field for further ones.
class KeywordEditor : public QWidget {
    Q_OBJECT

public:
    KeywordEditor();

    /// `photos` is how many there are in all.
    void setKeywords(const std::vector<SharedDetails::Keyword>& keywords, Index photos);
    void setCompletions(const std::vector<std::string>& keywords);
    /// Adds what the person has changed, with what is typed but not yet entered.
    void addTo(PhotoEdit& edit) const;

private:
    class Field;

    [[nodiscard]] QStringList typed() const;
    void enterTyped();

    QLineEdit* field_;
    QTreeWidget* list_;
};

} // namespace semblance::ui

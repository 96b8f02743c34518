#pragma once

#include "ui/models/workspace.h"

#include <QFrame>

namespace semblance::ui {

/// A strip that offers nouns, scenes and the tree of topics to a library that has recognition
/// without them, until that is accepted or declined.
class TreeOffer : public QFrame {
    Q_OBJECT

public:
    explicit TreeOffer(Workspace& workspace);

private:
    void refresh();

    Workspace* workspace_;
    bool isAnswered_ = false;
};

} // namespace semblance::ui

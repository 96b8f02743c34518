#pragma once

namespace semblance::ui {

class PhotoGrid;
class Workspace;

/// Has a grid show its photos as each new catalogue has them, such as after a turn. It is for lists
/// without headings that nothing else makes again.
void keepCurrent(PhotoGrid& grid, Workspace& workspace);

} // namespace semblance::ui

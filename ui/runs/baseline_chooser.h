#pragma once

#include <QWidget>

namespace quantscope {

class Workspace;

/// "Compare with": chooses the run that Layer SNR and the other views set the result against.
class BaselineChooser : public QWidget {
    Q_OBJECT

public:
    explicit BaselineChooser(Workspace& workspace, QWidget* parent = nullptr);
};

} // namespace quantscope

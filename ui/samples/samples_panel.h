#pragma once

#include "ui/samples/sample_gallery.h"

namespace quantscope {

class Workspace;

/// The worst samples of the result on screen, with the way to the outputs' roles and figures.
class SamplesPanel : public SampleGallery {
    Q_OBJECT

public:
    explicit SamplesPanel(Workspace& workspace, QWidget* parent = nullptr);

private:
    void followResults();

    Workspace& m_workspace;
};

} // namespace quantscope

#pragma once

#include "ui/dialogs/hand_over_measurements.h"

#include <QWidget>

class QButtonGroup;

namespace quantscope {

class DepthRow;

/// How much of the quantization an override file holds.
enum class ExportDepth { WithRepairedModel, FullEncodings, PrecisionsOnly };

inline constexpr std::array exportDepths{ExportDepth::WithRepairedModel, ExportDepth::FullEncodings,
                                         ExportDepth::PrecisionsOnly};

/// One choice for each depth, with the result that it really gives. That of Quantscope's own model stands above them.
class DepthChoices : public QWidget {
    Q_OBJECT

public:
    explicit DepthChoices(QWidget* parent = nullptr);

    ExportDepth current() const;
    /// Emits nothing.
    void setCurrent(ExportDepth depth);
    void setOffered(ExportDepth depth, bool isOffered);
    bool isOffered(ExportDepth depth) const;
    void setResult(ExportDepth depth, const HandOverResult& result);
    /// Without a text, its row is hidden.
    void setOwnResult(const HandOverResult& result);

signals:
    /// By the user.
    void chosen();

private:
    QButtonGroup* m_group;
    DepthRow* m_own;
    std::map<ExportDepth, DepthRow*> m_rows;
};

} // namespace quantscope

#pragma once

#include "ui/start/recent_files.h"

#include <QAbstractButton>
#include <QCoreApplication>

namespace quantscope {

/// A recent file on the Start page: its name and target, and its last result.
class RecentRow : public QAbstractButton {
    Q_DECLARE_TR_FUNCTIONS(RecentRow)

public:
    explicit RecentRow(const RecentFile& file);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_kind;
    QString m_result;
    QString m_date;
    Grade m_grade = Grade::Unknown;
    bool m_isMissing = false;
};

} // namespace quantscope

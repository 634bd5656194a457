#!/bin/sh
# One job of the array that `./workbook grade --slurm N` submits. Its arguments are that command.
exec "$@" --part "$SLURM_ARRAY_TASK_ID/$SLURM_ARRAY_TASK_COUNT"

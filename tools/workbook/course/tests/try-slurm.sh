#!/usr/bin/env bash
# Starts a Slurm of one node, grades a class on it and without it, and compares all that they wrote.
#
#   sudo apt-get install slurmctld slurmd slurm-client munge
#   sudo try-slurm.sh BUILD/tools/workbook/course/workbook-course
#
# It has its own configuration, key and ports, and is stopped at the end.
set -euo pipefail
# shellcheck source=tools/workbook/course/tests/sample-class.sh
. "$(dirname "$0")/sample-class.sh"
program=$(realpath "$1")
work=$(mktemp -d)
daemons=()
trap 'kill "${daemons[@]}"; wait; rm -rf "$work"' EXIT
chmod 755 "$work"
cd "$work"
mkdir state spool

export SLURM_CONF=$work/slurm.conf
cat >"$SLURM_CONF" <<END
ClusterName=trial
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$work/munge.socket
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
MailProg=/bin/true
NodeName=node NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=node Default=YES
END

mungekey --keyfile munge.key
munged --foreground --force --key-file "$work/munge.key" --socket "$work/munge.socket" \
  --pid-file "$work/munge.pid" --seed-file "$work/munge.seed" 2>munge.log &
daemons+=($!)
sleep 1
slurmctld -D >slurmctld.log 2>&1 &
daemons+=($!)
slurmd -D -N node >slurmd.log 2>&1 &
daemons+=($!)
timeout 60 sh -c 'until sinfo -h -o %t | grep -qx idle; do sleep 1; done' || { tail ./*.log && exit 1; }

make_class "the class" 8
"$program" grade "the class" --out "on slurm" --seed 7 --slurm 3
tail "on slurm"/state/slurm-*.log
"$program" grade "the class" --out here --seed 7
diff -r --exclude state "on slurm" here
echo "Slurm's marks, feedback and report equal the local ones."

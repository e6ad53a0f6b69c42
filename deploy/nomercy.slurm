#!/usr/bin/env bash
# Plays a tournament on the nodes of a Slurm job. The arguments are nomercy's:
#     sbatch --nodes 8 deploy/nomercy.slurm run --from submissions --name spring
#     sbatch --nodes 8 deploy/nomercy.slurm resume spring
#SBATCH --job-name=nomercy
#SBATCH --ntasks-per-node=1
#SBATCH --cpus-per-task=16
#SBATCH --mem-per-cpu=2G
#SBATCH --time=12:00:00
set -euo pipefail

RAY_AUTH_TOKEN=$(openssl rand -hex 32)
export RAY_AUTH_TOKEN
address=${HEAD:-$(hostname -I | cut -d ' ' -f 1)} # set HEAD if the nodes reach it at another
port=$((20000 + SLURM_JOB_ID % 10000))            # another job may share this machine

trap 'kill $(jobs -p) 2>/dev/null || true; wait' EXIT
nomercy node head --address "$address" --port "$port" &
head=$!
srun --cpus-per-task="$SLURM_CPUS_PER_TASK" nomercy node join "$address:$port" &

until (: >"/dev/tcp/$address/$port") 2>/dev/null; do
    kill -0 "$head" 2>/dev/null || exit 1
    sleep 1
done
nomercy "$@" --ray "$address:$port"

"""What melees and encounters share: seats, versions, retries, deadlines and waiting."""
